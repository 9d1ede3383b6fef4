import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Withdrawal, WithdrawalStatus } from "../../protocol/calls/withdrawals";
import { Tag, type TagTone } from "../../ui/tag";
import { Amount } from "../../widgets/amount";
import { Moment } from "../../widgets/moment";
import { nameOfAccount } from "../../widgets/payout-accounts";
import { Receipts } from "./receipts";
import styles from "./withdrawal.module.css";

const TONES: Record<WithdrawalStatus, TagTone> = {
  pending: "waiting",
  approved: "waiting",
  paid: "waiting",
  disputed: "loss",
  rejected: "loss",
  received: "gain",
};

export function WithdrawalTag({ status }: { readonly status: WithdrawalStatus }): ReactNode {
  const { t } = useTranslation();
  return <Tag tone={TONES[status]}>{t(`withdraw.statuses.${status}`)}</Tag>;
}

function stepsAhead({ status, held }: Withdrawal): ("approved" | "paid" | "received")[] {
  if (status === "received" || status === "rejected") return [];
  if (status === "pending") return ["approved", "paid", "received"];
  return held > 0 ? ["paid", "received"] : ["received"];
}

/** One withdrawal: what has happened to it, what is to come, and what the member must answer. */
export function WithdrawalCard({ withdrawal }: { readonly withdrawal: Withdrawal }): ReactNode {
  const { t } = useTranslation();
  const { amount, status, account, steps } = withdrawal;

  return (
    <article className={styles.card}>
      <div className={styles.heading}>
        <p>
          <Amount value={amount} />
          <small>{nameOfAccount(account)}</small>
        </p>
        <span role="status">
          <WithdrawalTag status={status} />
        </span>
      </div>
      <ol className={styles.timeline}>
        {steps.map((step, index) => (
          <li key={index}>
            <p>
              {t(`withdraw.steps.${step.kind}`)}{" "}
              {step.amount !== amount && <Amount value={step.amount} />}
              {step.note && <small>{step.note}</small>}
            </p>
            <Moment at={step.at} />
          </li>
        ))}
        {stepsAhead(withdrawal).map((kind) => (
          <li key={kind} data-ahead>
            {t(`withdraw.ahead.${kind}`)}
          </li>
        ))}
      </ol>
      <Receipts withdrawal={withdrawal} />
    </article>
  );
}
