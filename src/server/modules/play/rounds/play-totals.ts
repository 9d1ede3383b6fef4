import { sql } from "kysely";
import { CHUNK } from "../../../jobs/pruning";
import type { Tx } from "../../../services";
import { periodAt } from "../../../periods";

interface Play {
  readonly stake?: number;
  readonly payout?: number;
  /** A reward that was credited to the member. It lowers their uplines' dividends. */
  readonly bonus?: number;
}

/** Now, unless now's period has been closed. No period closes past it until the transaction ends. */
export async function openMoment(tx: Tx): Promise<Date> {
  const { at } = await tx.db
    .selectNoFrom(sql<Date>`open_moment(${tx.now})`.as("at"))
    .executeTakeFirstOrThrow();
  return at;
}

/**
 * Counts play or a bonus in exactly one period, and returns the moment at which it counts. The
 * caller holds the member's lock; no upline is locked.
 */
export async function countPlay(tx: Tx, memberId: string, play: Play): Promise<Date> {
  const { stake = 0, payout = 0, bonus = 0 } = play;
  const { timeZone, trialTypes } = tx.settings;
  const at = await openMoment(tx);
  await sql`select count_play(
    ${memberId}, ${at}, ${periodAt("daily", at, timeZone).start}, ${trialTypes}::int[],
    ${stake}, ${payout}, ${bonus}
  )`.execute(tx.db);
  return at;
}

/** Only settling and the last period's figures read these. A statement opens down to the rounds. */
export const OLD_BUCKETS = sql`delete from member_buckets where ctid = any(array(
    select ctid from member_buckets
    where at < (select min(until) from settlement_marks) - interval '90 days' limit ${CHUNK}))`;
