import { sql } from "kysely";
import type { getProfit } from "../../../protocol/records/calls";
import type { Report } from "../../reports/serve-report";
import { ledgerDays, MONEY_FIGURES } from "./ledger-days";

/** The ledger by day, over all of the member's accounts. */
export const profitRecord: Report<typeof getProfit> = {
  rows({ caller, range, settings }) {
    const own = sql`select * from member_entries where member_id = ${caller.memberId}`;
    return sql`
      select *, wins - stakes as result from (${ledgerDays(own, MONEY_FIGURES, range, settings.timeZone)}) days`;
  },
  totals: {
    deposits: sql`sum(deposits)`,
    withdrawals: sql`sum(withdrawals)`,
    stakes: sql`sum(stakes)`,
    wins: sql`sum(wins)`,
    result: sql`sum(result)`,
    other: sql`sum(other)`,
  },
  columns: (t) => [
    { title: t("records.day"), text: (row) => row.day },
    ...(["deposits", "withdrawals", "stakes", "wins", "other", "result"] as const).map((field) => ({
      title: t(`profit.figures.${field}`),
      money: (row: Record<typeof field, number>) => row[field],
    })),
  ],
};
