import type { ReactNode } from "react";
import { useMoney } from "../../hooks/formats/use-formats";
import { inspectUpload } from "../../protocol/content/upload-calls";
import * as calls from "../../protocol/cashier/withdrawal-calls";
import { Alert } from "../../ui/form/alert";
import { type Column, Noted } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import { UploadedImage } from "../../widgets/images/uploaded-image";
import { useWithdrawalSplit } from "../../widgets/money/use-withdrawal-split";
import { Action } from "../parts/action";
import { column, Row, whoAndWhen } from "../parts/cells";
import { Listing, type RowIn } from "../parts/listing";
import { Tabs } from "../parts/tabs";
import { useWords } from "../use-words";

type Withdrawal = RowIn<typeof calls.listWithdrawals>;

function useColumns(): Column<Withdrawal>[] {
  const words = useWords();
  const { portal } = words;
  const money = useMoney();
  const split = useWithdrawalSplit(money);
  return [
    ...whoAndWhen<Withdrawal>(words, ({ at }) => at),
    column(words, "account", ({ account }) => (
      <Noted note={`${portal(`payout.kinds.${account.kind}`)} · ${account.payeeName}`}>
        {account.provider} {account.number}
      </Noted>
    )),
    column(words, "amount", (row) => <Noted note={split(row)}>{money(row.amount)}</Noted>, true),
  ];
}

function Decisions(row: Withdrawal): ReactNode {
  const { id, username, held, status, lockReason, payer, isSending } = row;
  const { t, whyLocked } = useWords();
  const facts = { username, payer, amount: useMoney()(held) };
  const despiteLock = lockReason !== null;
  const first = {
    fixed: { id, despiteLock },
    look: despiteLock ? "small" : "smallPrimary",
    note: () =>
      despiteLock && <Alert>{t("members.lockedFor", { reason: whyLocked(lockReason) })}</Alert>,
  } as const;
  if (held === 0 || isSending) return null;
  return (
    <>
      {status === "pending" ? (
        <Action
          {...first}
          call={calls.approveWithdrawal}
          label={t(despiteLock ? "withdrawals.approveLocked" : "queue.approve")}
          about={t(payer ? "withdrawals.approvingToSend" : "withdrawals.approving", facts)}
          omit={payer ? [] : ["byHand"]}
        />
      ) : (
        <Action
          {...first}
          call={calls.payWithdrawal}
          label={t(despiteLock ? "withdrawals.payLocked" : "withdrawals.pay")}
          about={t("withdrawals.paying", facts)}
          initial={{ amount: held }}
        />
      )}
      {status !== "pending" && payer && (
        <Action
          {...first}
          look="small"
          call={calls.sendWithdrawal}
          label={t("withdrawals.send", facts)}
          about={t("withdrawals.sending", facts)}
        />
      )}
      <Action
        look="small"
        call={calls.rejectWithdrawal}
        label={t("queue.reject")}
        about={t("withdrawals.rejecting", facts)}
        fixed={{ id }}
      />
    </>
  );
}

export function Withdrawals(): ReactNode {
  const words = useWords();
  const { t, portal } = words;
  const statusColumn = column(words, "status", ({ status, steps, ...rest }: Withdrawal) => (
    <Noted note={rest.isSending ? rest.payer : steps.at(-1)?.note}>
      <Tag tone={status === "received" ? "gain" : status === "rejected" ? "muted" : "waiting"}>
        {portal(`withdraw.statuses.${calls.wordingOf({ status, steps, ...rest })}`)}
      </Tag>
    </Noted>
  ));
  const warnings = column(words, "warnings", (row: Withdrawal) => (
    <Row>
      {row.warnings
        // The member's own cell shows a lock.
        .filter((name) => name !== "locked")
        .map((name) => (
          <Tag key={name} tone="waiting">
            {t(`withdrawals.warnings.${name}`)}
          </Tag>
        ))}
    </Row>
  ));
  const columns = [...useColumns(), warnings, statusColumn];
  return (
    <Tabs names={["pending", "payable", "sending", "locked", "paid", "received", "rejected"]}>
      {(status) => (
        <Listing
          call={calls.listWithdrawals}
          input={{ status }}
          label={t("pages.withdrawals.title")}
          columns={columns}
          actions={(row) => <Decisions {...row} />}
        />
      )}
    </Tabs>
  );
}

const disputedOf = ({ parts }: Withdrawal) => parts.filter(({ status }) => status === "disputed");

export function Disputes(): ReactNode {
  const words = useWords();
  const { t } = words;
  const money = useMoney();

  const claims = (row: Withdrawal): ReactNode =>
    disputedOf(row).map(({ id: partId, amount, proofIds }) => (
      <Row key={partId}>
        <strong>{money(amount)}</strong>
        {proofIds.map((id) => (
          <UploadedImage key={id} id={id} call={inspectUpload} label={t("withdrawals.proof")} />
        ))}
        {(["refunded", "received"] as const).map((outcome) => (
          <Action
            key={outcome}
            look="small"
            call={calls.resolveDispute}
            label={t(`withdrawals.${outcome}.action`)}
            about={t(`withdrawals.${outcome}.about`, { ...row, amount: money(amount) })}
            fixed={{ id: row.id, partId, outcome }}
          />
        ))}
      </Row>
    ));

  return (
    <Listing
      call={calls.listWithdrawals}
      input={{ status: "disputed" }}
      label={t("pages.disputes.title")}
      columns={[...useColumns(), column(words, "missing", claims)]}
    />
  );
}
