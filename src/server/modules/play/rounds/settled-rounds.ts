import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { roleOf } from "../../../../protocol/settings";
import type { CountedRound } from "../../../facts";
import { staleHint } from "../../../cluster/stale-hint";
import { transactEach } from "../../../jobs/each";
import { lockMember } from "../../../ledger/member-lock";
import type { Services, Tx } from "../../../services";
import { getMember } from "../../identity";

export const COUNT_ROUNDS = "count rounds";
const ROUNDS_PER_TRANSACTION = 1_000;
/**
 * Counting a member's rounds costs more than settling one. So a long queue gives way to play between
 * transactions, for this long in all, and its members' later rounds are counted together.
 */
const GIVE_WAY_MS = 8_000;
const LONGEST_PAUSE_MS = 10;
const SHORT_QUEUE = 20;

/** Takes rounds off the queue. One that settled during a time-out or an exclusion counts for nothing. */
async function takeRounds({ db }: Tx, memberId: string): Promise<CountedRound[]> {
  const { rows } = await sql<CountedRound>`
    with taken as (
      delete from uncounted_rounds where member_id = ${memberId} and round_id in (
        select round_id from uncounted_rounds where member_id = ${memberId}
        limit ${ROUNDS_PER_TRANSACTION})
      returning *
    )
    select r.id, counts.*, r.settled_at as at, g.game_type as "gameType"
    from taken join rounds r on r.id = taken.round_id join games g using (node_id)
    cross join lateral (values
      (-1, counted_stake, counted_won),
      (1, r.stake - r.bonus_stake - r.unrewarded, r.payout - r.bonus_payout > r.stake - r.bonus_stake)
    ) counts (sign, stake, "isWon")
    where counts.stake > 0 and not exists (
      select from exclusions x
      where x.member_id = r.member_id and x.created_at <= r.settled_at and r.settled_at < x.ends_at)
    order by r.settled_at`.execute(db);
  return rows;
}

/** The rounds leave the queue in the transaction that counts them, so each counts once on any node. */
async function countFor(tx: Tx, memberId: string): Promise<void> {
  await lockMember(tx, memberId);
  const rounds = await takeRounds(tx, memberId);
  tx.wake(staleHint("play", memberId));
  if (roleOf((await getMember(tx.db, memberId)).type, tx.settings) !== "trial")
    await tx.state("roundsSettled", { memberId, rounds });
}

async function* paced(memberIds: readonly string[]): AsyncGenerator<string> {
  const pauseMs = Math.min(LONGEST_PAUSE_MS, Math.floor(GIVE_WAY_MS / memberIds.length));
  for (const memberId of memberIds) {
    yield memberId;
    if (pauseMs > 0) await sleep(pauseMs);
  }
}

/** States `roundsSettled` for the rounds in the queue. */
export async function countRounds(services: Services): Promise<void> {
  const waiting = await services.db
    .selectFrom("uncounted_rounds")
    .select((select) => ["member_id", select.fn.countAll<number>().as("rounds")])
    .groupBy("member_id")
    .execute();
  const batches = waiting.flatMap(({ member_id, rounds }) =>
    Array<string>(Math.ceil(rounds / ROUNDS_PER_TRANSACTION)).fill(member_id),
  );
  await transactEach(services, batches.length > SHORT_QUEUE ? paced(batches) : batches, countFor);
}
