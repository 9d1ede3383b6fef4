import { type RawBuilder, sql } from "kysely";

/** Holds that a member's entries for these reasons add up to the `total` that `expected` selects. */
function agrees(
  what: string,
  reasons: readonly string[],
  expected: RawBuilder<unknown>,
): RawBuilder<unknown> {
  return sql`select format('The %s of member %s come to %s, but the ledger moved %s',
      ${sql.lit(what)}, member_id, coalesce(x.total, 0), coalesce(e.total, 0)) as problem
    from (${expected}) x
    full join (
      select member_id, sum(e.amount) as total from entries e join transfers t on t.id = e.transfer_id
      where member_id is not null and t.reason = any(${reasons}::text[]) group by member_id
    ) e using (member_id)
    where coalesce(x.total, 0) <> coalesce(e.total, 0)`;
}

const spent = (column: string) => sql`select member_id, -sum(${sql.ref(column)}) as total
  from redemptions where status <> 'rejected' group by member_id`;

/** The audit's checks of points. Those of entries and balances cover points as they do money. */
export const POINT_CHECKS = [
  sql`select format('Transfer %s mixes points and money', t.id) as problem
    from transfers t join entries e on e.transfer_id = t.id
    where (e.account = 'points') <> starts_with(t.reason, 'points:')`,

  agrees(
    "earned points",
    ["points:earned"],
    sql`select member_id, earned as total from point_progress`,
  ),
  agrees("points for goods", ["points:redeemed", "points:returned"], spent("points")),
  agrees("payments for goods", ["mallPayment", "mallRefund"], spent("amount")),
  agrees(
    "converted points",
    ["points:converted"],
    sql`select member_id, -sum(points) as total from point_conversions group by member_id`,
  ),
  agrees(
    "payments for points",
    ["pointsConverted"],
    sql`select member_id, sum(amount) as total from point_conversions group by member_id`,
  ),
];
