import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import {
  type Withdrawal,
  type WithdrawalStatus,
  type Worded,
  wordingOf,
} from "../../protocol/cashier/withdrawal-calls";
import { Tag, type TagTone } from "../../ui/data/tag";
import { Amount } from "../../widgets/money/amount";
import { Moment } from "../../widgets/records/moment";
import { nameOfAccount } from "../../widgets/money/payout-accounts";
import { useWithdrawalSplit } from "../../widgets/money/use-withdrawal-split";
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

export function WithdrawalTag(withdrawal: Worded): ReactNode {
  const { t } = useTranslation();
  const wording = wordingOf(withdrawal);
  const tone = wording === "refunded" ? "muted" : TONES[withdrawal.status];
  return <Tag tone={tone}>{t(`withdraw.statuses.${wording}`)}</Tag>;
}

function stepsAhead({ status, held }: Withdrawal): ("approved" | "paid" | "received")[] {
  if (status === "received" || status === "rejected") return [];
  if (status === "pending") return ["approved", "paid", "received"];
  return held > 0 ? ["paid", "received"] : ["received"];
}

/** One withdrawal: what has happened to it, what is to come, and what the member must answer. */
export function WithdrawalCard({ withdrawal }: { readonly withdrawal: Withdrawal }): ReactNode {
  const { t } = useTranslation();
  const { amount, account, steps } = withdrawal;
  const split = useWithdrawalSplit(useOwnMoney())(withdrawal);

  return (
    <article className={styles.card}>
      <div className={styles.heading}>
        <p>
          <Amount value={amount} />
          {split && <small>{split}</small>}
          <small>{nameOfAccount(account)}</small>
        </p>
        <span role="status">
          <WithdrawalTag {...withdrawal} />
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
