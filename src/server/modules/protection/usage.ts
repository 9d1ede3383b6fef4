import { sql } from "kysely";
import type { LimitKind } from "../../../protocol/calls/protection";
import type { Db } from "../../db/schema";

/** What was staked and not rolled back since a moment, and what play has gained or lost. */
export async function playSince(
  db: Db,
  memberId: string,
  since: Date,
): Promise<{ staked: number; net: number }> {
  const { rows } = await sql<{ staked: number; net: number }>`
    select
      coalesce(-sum(amount) filter (where reason <> 'win'), 0)::bigint as staked,
      coalesce(sum(amount), 0)::bigint as net
    from member_entries
    where member_id = ${memberId} and at >= ${since} and reason in ('bet', 'win', 'rollback')
  `.execute(db);
  return rows[0] ?? { staked: 0, net: 0 };
}

/** Credited deposits and incoming transfers, and every order that may still be paid. */
async function depositedSince(db: Db, memberId: string, since: Date): Promise<number> {
  const { rows } = await sql<{ total: number }>`
    select coalesce(sum(amount), 0)::bigint as total from (
      select amount from member_entries
      where member_id = ${memberId} and at >= ${since}
        and reason in ('deposit', 'transfer') and amount > 0
      union all
      select amount from deposits where member_id = ${memberId} and status = 'pending'
    ) counted`.execute(db);
  return rows[0]?.total ?? 0;
}

/** How much counts against a kind of limit since a moment. A member who is ahead has a loss below 0. */
export async function usedSince(
  db: Db,
  memberId: string,
  kind: LimitKind,
  since: Date,
): Promise<number> {
  if (kind === "deposit") return depositedSince(db, memberId, since);
  const { staked, net } = await playSince(db, memberId, since);
  return kind === "wager" ? staked : -net;
}
