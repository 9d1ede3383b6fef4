import { sql } from "kysely";
import type { LimitKind } from "../../../protocol/calls/protection";
import type { Db } from "../../db/schema";

/** How much counts against each kind of limit. A member who is ahead has a `loss` below 0. */
export type Usage = Readonly<Record<LimitKind, number>>;

export const NO_USAGE: Usage = { deposit: 0, loss: 0, wager: 0 };

/**
 * The usage since each of several moments, from one pass over the ledger. A stake that was rolled
 * back does not count. Incoming transfers, and every order that is pending, count as deposits.
 */
export async function usageSince(db: Db, memberId: string, moments: Date[]): Promise<Usage[]> {
  if (moments.length === 0) return [];
  const earliest = new Date(Math.min(...moments.map(Number)));
  const sumWhere = (condition: unknown) =>
    sql`coalesce(sum(amount) filter (where ${condition}), 0)`;

  const { rows } = await sql<Usage>`
    with moved as materialized (
      select at, reason, amount from member_entries where member_id = ${memberId} and at >= ${earliest}
    )
    select sums.* from unnest(${moments.map((moment) => moment.toISOString())}::text[]::timestamptz[])
      with ordinality given (since, position)
    cross join lateral (
      select
        (-${sumWhere(sql`reason in ('bet', 'rollback')`)})::bigint as wager,
        (-${sumWhere(sql`reason in ('bet', 'rollback', 'win')`)})::bigint as loss,
        (${sumWhere(sql`reason in ('deposit', 'transfer') and amount > 0`)} + (
          select coalesce(sum(amount), 0) from deposits
          where member_id = ${memberId} and status = 'pending'
        ))::bigint as deposit
      from moved where at >= given.since
    ) sums
    order by given.position`.execute(db);
  return rows;
}
