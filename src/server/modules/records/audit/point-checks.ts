import { sql } from "kysely";
import { agrees } from "./agrees";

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
