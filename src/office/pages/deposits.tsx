import type { ReactNode } from "react";
import { useMoney } from "../../hooks/use-formats";
import { approveDeposit, listDeposits, rejectDeposit } from "../../protocol/calls/office";
import { Action } from "../parts/action";
import { column, whoAndWhen } from "../parts/cells";
import { Listing, type RowIn } from "../parts/listing";
import { useWords } from "../use-words";

type Deposit = RowIn<typeof listDeposits>;

export function Deposits(): ReactNode {
  const words = useWords();
  const { t } = words;
  const money = useMoney();
  const reported = (row: Deposit): string =>
    row.reportedAmounts.map((one) => money(one)).join(", ");

  return (
    <Listing<typeof listDeposits>
      live
      call={listDeposits}
      input={{ status: "review" }}
      label={t("pages.deposits.title")}
      columns={[
        ...whoAndWhen<Deposit>(words, ({ at }) => at),
        column(words, "channel", ({ channel }) => channel),
        column(words, "ordered", ({ amount }) => money(amount), true),
        column(words, "reported", reported, true),
      ]}
      actions={({ id, username, reportedAmounts }) => (
        <>
          <Action
            look="smallPrimary"
            call={approveDeposit}
            label={t("deposits.credit")}
            about={t("deposits.crediting", { username })}
            fixed={{ id }}
            initial={{ amount: reportedAmounts.at(-1) }}
          />
          <Action
            look="small"
            call={rejectDeposit}
            label={t("queue.reject")}
            about={t("deposits.rejecting", { username })}
            fixed={{ id }}
          />
        </>
      )}
    />
  );
}
