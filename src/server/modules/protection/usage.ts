import { sql } from "kysely";
import type { LimitKind } from "../../../protocol/calls/protection";
import type { Db } from "../../db/schema";

interface Play {
  readonly staked: number;
  /** Wins less stakes. */
  readonly net: number;
  /** The same of bonus money alone. */
  readonly bonusNet: number;
}

/**
 * The rounds that have had a bet since a moment. A win or a rollback goes with its round, so one
 * that comes late for an older bet makes no room for a new one.
 */
export async function playSince(db: Db, memberId: string, since: Date): Promise<Play> {
  const { rows } = await sql<Play>`
    select coalesce(sum(stake), 0)::bigint as staked,
      coalesce(sum(coalesce(payout, 0) - stake), 0)::bigint as net,
      coalesce(sum(bonus_payout - bonus_stake), 0)::bigint as "bonusNet"
    from rounds
    where member_id = ${memberId} and (created_at >= ${since} or raised_at >= ${since})`.execute(
    db,
  );
  return rows[0] ?? { staked: 0, net: 0, bonusNet: 0 };
}

/** Incoming transfers, and every order that is pending, count as deposits. */
async function depositedSince(db: Db, memberId: string, since: Date): Promise<number> {
  const { rows } = await sql<{ total: number }>`
    select coalesce(sum(amount), 0)::bigint as total from (
      select amount from member_entries
      where member_id = ${memberId} and at >= ${since} and amount > 0
        and reason in ('deposit', 'transfer')
      union all
      select amount from deposits where member_id = ${memberId} and status = 'pending'
    ) incoming`.execute(db);
  return rows[0]?.total ?? 0;
}

/**
 * How much counts against a kind of limit. A member who is ahead has a loss below 0, but winnings
 * that are bonus money make no room for losing cash.
 */
export async function usedSince(
  db: Db,
  memberId: string,
  kind: LimitKind,
  since: Date,
): Promise<number> {
  if (kind === "deposit") return depositedSince(db, memberId, since);
  const { staked, net, bonusNet } = await playSince(db, memberId, since);
  return kind === "wager" ? staked : Math.max(0, bonusNet) - net;
}
