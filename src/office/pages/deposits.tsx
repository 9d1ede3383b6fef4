import type { ReactNode } from "react";
import { useMoney } from "../../hooks/formats/use-formats";
import { approveDeposit, listDeposits, rejectDeposit } from "../../protocol/office/calls";
import { Noted } from "../../ui/data/table";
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
        </>
      )}
    />
  );
}
