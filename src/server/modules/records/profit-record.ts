import { sql } from "kysely";
import type { getProfit } from "../../../protocol/records/calls";
import { daysIn } from "../../reports/date-range";
import type { Report } from "../../reports/serve-report";

const CASHIER_IN = ["deposit", "depositRefund", "chargeback"];
const CASHIER_OUT = ["withdrawal", "refund", "payout"];
const STAKES = ["bet", "rollback"];
const WINS = ["win", "winReturn"];

const among = (reasons: string[]) => sql`reason in (${sql.join(reasons.map((r) => sql.lit(r)))})`;
const sumWhere = (condition: unknown) => sql`coalesce(sum(amount) filter (where ${condition}), 0)`;

/**
 * The ledger by day, over all of the member's accounts. Money that moves between two of them
 * cancels out, so a withdrawal counts when it is paid.
 */
export const profitRecord: Report<typeof getProfit> = {
  rows({ caller, range, settings }) {
    const days = daysIn(range, settings.timeZone);
    const starts = sql`${days.map(({ at }) => at.toISOString())}::text[]::timestamptz[]`;
    return sql`
      select d.day as id, d.day, d.at, deposits, withdrawals, stakes, wins, other,
        wins - stakes as result
      from (
        select
          width_bucket(at, (select ${starts})) as number,
          ${sumWhere(among(CASHIER_IN))} as deposits,
          -${sumWhere(among(CASHIER_OUT))} as withdrawals,
          -${sumWhere(among(STAKES))} as stakes,
          ${sumWhere(among(WINS))} as wins,
          ${sumWhere(sql`not ${among([...CASHIER_IN, ...WINS, ...CASHIER_OUT, ...STAKES])}`)} as other
        from member_entries
        where member_id = ${caller.memberId} and at >= ${range.start} and at < ${range.end}
        group by 1
      ) sums
      join unnest(${days.map(({ day }) => day)}::text[], ${starts})
        with ordinality d (day, at, number) using (number)`;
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
