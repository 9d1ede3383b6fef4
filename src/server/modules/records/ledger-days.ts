import { type RawBuilder, sql } from "kysely";
import type { EntryType } from "../../../protocol/records/calls";
import { type DateRange, daysIn } from "../../reports/date-range";

/** The reasons that a figure adds up, and -1 if it is money that members part with. */
type Figure = readonly [sign: 1 | -1, ...reasons: (EntryType | "payout")[]];

export const MONEY_FIGURES = {
  deposits: [1, "deposit", "depositRefund", "chargeback"],
  withdrawals: [-1, "withdrawal", "refund", "payout"],
  stakes: [-1, "bet", "rollback"],
  wins: [1, "win", "winReturn"],
} as const satisfies Record<string, Figure>;

const among = (reasons: readonly string[]) =>
  sql`reason in (${sql.join(reasons.map((r) => sql.lit(r)))})`;
const sumWhere = (condition: unknown) => sql`coalesce(sum(amount) filter (where ${condition}), 0)`;

/**
 * Members' entries by the merchant's day, as these figures and the `other` entries. Money that moves
 * between two of their accounts cancels out, so a withdrawal counts when it is paid.
 */
export function ledgerDays(
  entries: RawBuilder<unknown>,
  figures: Readonly<Record<string, Figure>>,
  range: DateRange,
  timeZone: string,
): RawBuilder<unknown> {
  const days = daysIn(range, timeZone);
  const starts = sql`${days.map(({ at }) => at.toISOString())}::text[]::timestamptz[]`;
  const sums = Object.entries(figures).map(
    ([name, [sign, ...reasons]]) =>
      sql`${sql.lit(sign)} * ${sumWhere(among(reasons))} as ${sql.id(name)}`,
  );
  const named = Object.values(figures).flatMap(([, ...reasons]) => reasons);
  return sql`
    select d.day as id, d.day, d.at, other, ${sql.join(Object.keys(figures).map((name) => sql.id(name)))}
    from (
      select width_bucket(at, (select ${starts})) as number, ${sql.join(sums)},
        ${sumWhere(sql`not ${among(named)}`)} as other
      from (${entries}) e
      where at >= ${range.start} and at < ${range.end}
      group by 1
    ) sums
    join unnest(${days.map(({ day }) => day)}::text[], ${starts})
      with ordinality d (day, at, number) using (number)`;
}
