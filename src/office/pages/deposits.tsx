import type { ReactNode } from "react";
import { useMoney } from "../../hooks/formats/use-formats";
import {
  approveDeposit,
  chargeBack,
  listDeposits,
  refundDeposit,
  rejectDeposit,
} from "../../protocol/office/calls";
import { Noted } from "../../ui/data/table";
import { Moment } from "../../widgets/records/moment";
import { Action } from "../parts/action";
import { column, whoAndWhen } from "../parts/cells";
import { Listing, type RowIn } from "../parts/listing";
import { useWords } from "../use-words";

type Deposit = RowIn<typeof listDeposits>;

function Payments({ payments }: Deposit): ReactNode {
  const { t } = useWords();
  const money = useMoney();
  return payments.map(({ paymentId, amount, earlierAmounts }) => {
    const amounts = earlierAmounts.map((earlier) => money(earlier)).join(", ");
    const notes = [
      paymentId ?? t("deposits.noPaymentId"),
      amounts && t("deposits.corrected", { amounts }),
    ];
    return (
      <div key={paymentId}>
        <Noted note={notes.filter(Boolean).join(" · ")}>{money(amount)}</Noted>
      </div>
    );
  });
}

function Refund(deposit: Deposit): ReactNode {
  const { id, username, channel, status, paid, refunded, canRefund } = deposit;
  const { t } = useWords();
  const isCredited = status === "credited";
  const left = isCredited ? deposit.amount - deposit.returned : paid - refunded;
  const facts = { username, channel, amount: useMoney()(left) };
  return (
    canRefund &&
    left > 0 && (
      <Action
        look="small"
        call={refundDeposit}
        label={t("deposits.refund")}
        about={t(isCredited ? "deposits.refundingCredited" : "deposits.refunding", facts)}
        fixed={{ id }}
      />
    )
  );
}

export function Deposits(): ReactNode {
  const words = useWords();
  const { t } = words;
  const money = useMoney();

  return (
    <Listing<typeof listDeposits>
      call={listDeposits}
      input={{ status: "review" }}
      label={t("pages.deposits.title")}
      columns={[
        ...whoAndWhen<Deposit>(words, ({ at }) => at),
        column(words, "channel", ({ channel }) => channel),
        column(words, "ordered", ({ amount }) => money(amount), true),
        column(words, "payments", (row) => <Payments {...row} />),
        column(words, "reported", ({ paid }) => money(paid), true),
      ]}
      actions={(row) => (
        <>
          <Action
            look="smallPrimary"
            call={approveDeposit}
            label={t("deposits.credit")}
            about={t("deposits.crediting", {
              username: row.username,
              ordered: money(row.amount),
              paid: money(row.paid),
            })}
            fixed={{ id: row.id }}
            initial={{ amount: row.paid }}
            note={() => <Payments {...row} />}
          />
          <Action
            look="small"
            call={rejectDeposit}
            label={t("queue.reject")}
            about={t("deposits.rejecting", { username: row.username })}
            fixed={{ id: row.id }}
          />
          <Refund {...row} />
        </>
      )}
    />
  );
}

/** All of one member's, with the ways of giving one back. */
export function MemberDeposits({ memberId }: { readonly memberId: string }): ReactNode {
  const words = useWords();
  const { t, portal } = words;
  const money = useMoney();

  return (
    <Listing<typeof listDeposits>
      call={listDeposits}
      input={{ memberId }}
      label={t("choices.deposits")}
      columns={[
        column(words, "at", ({ at }) => <Moment at={at} />),
        column(words, "channel", ({ channel }) => channel),
        column(words, "status", ({ status }) => portal(`deposit.statuses.${status}`)),
        column(words, "payments", (row) => <Payments {...row} />),
        column(words, "amount", ({ amount }) => money(amount), true),
        column(words, "givenBack", (row) => money(Math.max(row.returned, row.refunded)), true),
      ]}
      actions={(row) => (
        <>
          <Refund {...row} />
          {row.status === "credited" && row.returned < row.amount && (
            <Action
              look="small"
              call={chargeBack}
              label={t("deposits.chargeBack")}
              about={t("deposits.chargingBack", { username: row.username })}
              fixed={{ id: row.id }}
              initial={{ amount: row.amount - row.returned }}
            />
          )}
        </>
      )}
    />
  );
}
