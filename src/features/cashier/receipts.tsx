import { Check, CheckCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useDateTime, useOwnMoney } from "../../hooks/formats/use-formats";
import { confirmReceipt, type Withdrawal } from "../../protocol/cashier/withdrawal-calls";
import { Hint, Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { ErrorAlert } from "../../widgets/query-view";
import { UploadedImage } from "../../widgets/images/uploaded-image";
import { DisputeDialog } from "./dispute-dialog";
import styles from "./withdrawal.module.css";

type Part = Withdrawal["parts"][number];

/** Asks about each part that was paid, and shows those that are disputed or still can be. */
export function Receipts({ withdrawal }: { readonly withdrawal: Withdrawal }): ReactNode {
  const { id } = withdrawal;
  const { t } = useTranslation();
  const money = useOwnMoney();
  const dateTime = useDateTime();
  const { run, pending, error } = useCommand(confirmReceipt);
  const [disputing, setDisputing] = useState<Part>();
  const open = withdrawal.parts.filter(({ status }) => status === "paid" || status === "disputed");

  const sumOf = (parts: readonly Part[]): number =>
    parts.reduce((sum, part) => sum + part.amount, 0);
  const received = sumOf(withdrawal.parts.filter(({ status }) => status === "received"));
  const remaining = withdrawal.held + sumOf(open);

  function show(part: Part): ReactNode {
    const isDisputed = part.status === "disputed";
    const amount = money(part.amount);
    const question = t(isDisputed ? "withdraw.underReview" : "withdraw.didItArrive", { amount });
    return (
      <div key={part.id} role="group" aria-label={question} className={styles.receipt}>
        <strong>{question}</strong>
        {!isDisputed && <Hint>{t("withdraw.silence", { time: dateTime(part.confirmBy) })}</Hint>}
        <Toolbar>
          {part.proofIds.map((proofId) => (
            <UploadedImage key={proofId} id={proofId} label={t("withdraw.proof")} />
          ))}
          <Button
            variant={isDisputed ? "secondary" : "primary"}
            icon={Check}
            busy={pending}
            onClick={() => void run({ id, partId: part.id })}
          >
            {t(isDisputed ? "withdraw.arrivedAfterAll" : "withdraw.received")}
          </Button>
          {!isDisputed && (
            <Button onClick={() => setDisputing(part)}>{t("withdraw.notReceived")}</Button>
          )}
        </Toolbar>
      </div>
    );
  }

  function showSilent(part: Part): ReactNode {
    if (part.disputeBy === null) return null;
    const facts = { amount: money(part.amount), time: dateTime(part.disputeBy) };
    return (
      <div key={part.id}>
        <Hint>{t("withdraw.stillDisputable", facts)}</Hint>
        <Button size="small" onClick={() => setDisputing(part)}>
          {t("withdraw.notReceived")}
        </Button>
      </div>
    );
  }

  return (
    <>
      {withdrawal.parts.length > 0 && remaining > 0 && (
        <Hint>
          {t("withdraw.soFar", { received: money(received), remaining: money(remaining) })}
        </Hint>
      )}
      {withdrawal.parts.map(showSilent)}
      {open.map(show)}
      {open.length > 1 && (
        <Button icon={CheckCheck} busy={pending} onClick={() => void run({ id })}>
          {t("withdraw.allReceived")}
        </Button>
      )}
      <ErrorAlert error={error} />
      {disputing && (
        <DisputeDialog id={id} part={disputing} onClose={() => setDisputing(undefined)} />
      )}
    </>
  );
}
