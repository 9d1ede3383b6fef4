import { sql } from "kysely";
import type { Tx } from "../../services";
import { periodAt } from "./periods";

interface Play {
  readonly stake?: number;
  readonly payout?: number;
  /** A reward that was credited to the member. It lowers their uplines' dividends. */
  readonly bonus?: number;
}

/**
 * Counts a settled round or a bonus in exactly one period, and returns the moment at which it
 * counts: a round must be settled at that. The caller holds the member's lock; no upline is locked.
 */
export async function countPlay(tx: Tx, memberId: string, play: Play): Promise<Date> {
  const { stake = 0, payout = 0, bonus = 0 } = play;
  const { timeZone, trialTypes } = tx.settings;
  const { at } = await tx.db
    .selectNoFrom(sql<Date>`open_moment(${tx.now})`.as("at"))
    .executeTakeFirstOrThrow();

  await sql`
    with real_member as (
      select id from members where id = ${memberId} and type <> all(${trialTypes}::int[])
    ), bucket as (
      insert into member_buckets as b (at, member_id, stake, won_stake, payout, bonus)
      select ${periodAt("realtime", at, timeZone).start}, id,
        ${stake}, ${payout > stake ? stake : 0}, ${payout}, ${bonus}
      from real_member
      on conflict (at, member_id) do update set
        stake = b.stake + excluded.stake, won_stake = b.won_stake + excluded.won_stake,
        payout = b.payout + excluded.payout, bonus = b.bonus + excluded.bonus
    )
    insert into member_days as d (at, member_id, stake, payout, bonus, last_bet_at)
    select ${periodAt("daily", at, timeZone).start}, id,
      ${stake}, ${payout}, ${bonus}, ${stake > 0 ? at : null}
    from real_member
    on conflict (at, member_id) do update set
      stake = d.stake + excluded.stake, payout = d.payout + excluded.payout,
      bonus = d.bonus + excluded.bonus,
      last_bet_at = greatest(d.last_bet_at, excluded.last_bet_at)`.execute(tx.db);
  return at;
}
