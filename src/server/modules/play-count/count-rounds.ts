import { sql } from "kysely";
import { roleOf } from "../../../protocol/settings";
import { lockMember } from "../../ledger/member-lock";
import type { Tx } from "../../services";
import { getMember } from "../members/members";
import { advanceMissions } from "../missions/progress";
import type { Module } from "../module";
import { earnPoints } from "../points/earning";
import type { CountedRound } from "./counted-round";

export const COUNT_ROUNDS = "count rounds";
const ROUNDS_PER_TRANSACTION = 1_000;

/** Takes rounds off the queue. One that settled during a time-out or an exclusion counts for nothing. */
async function takeRounds({ db }: Tx, memberId: string): Promise<CountedRound[]> {
  const { rows } = await sql<CountedRound>`
    with taken as (
      delete from uncounted_rounds where member_id = ${memberId} and round_id in (
        select round_id from uncounted_rounds where member_id = ${memberId}
        limit ${ROUNDS_PER_TRANSACTION})
      returning round_id
    )
    select r.id, r.stake - r.bonus_stake - r.unrewarded as stake,
      r.payout - r.bonus_payout > r.stake - r.bonus_stake as "isWon",
      r.settled_at as at, g.game_type as "gameType"
    from taken join rounds r on r.id = taken.round_id join games g using (node_id)
    where r.stake > r.bonus_stake + r.unrewarded and not exists (
      select from exclusions x
      where x.member_id = r.member_id and x.created_at <= r.settled_at and r.settled_at < x.ends_at)
    order by r.settled_at`.execute(db);
  return rows;
}

/** The rounds leave the queue in the transaction that counts them, so each counts once on any node. */
async function countFor(tx: Tx, memberId: string): Promise<void> {
  await lockMember(tx, memberId);
  const rounds = await takeRounds(tx, memberId);
  if (rounds.length === 0) return;
  if (roleOf((await getMember(tx.db, memberId)).type, tx.settings) === "trial") return;

  if (tx.settings.modules.points) await earnPoints(tx, memberId, rounds);
  if (tx.settings.modules.missions) await advanceMissions(tx, memberId, rounds);
}

/** Turns settled rounds into points and mission progress, outside the rounds' own transactions. */
export const playCountModule: Module = ({ jobs, db, transact, log }) => {
  jobs.add(COUNT_ROUNDS, async () => {
    const waiting = await db
      .selectFrom("uncounted_rounds")
      .select((select) => ["member_id", select.fn.countAll<number>().as("rounds")])
      .groupBy("member_id")
      .execute();

    for (const { member_id: memberId, rounds } of waiting) {
      try {
        for (let left = rounds; left > 0; left -= ROUNDS_PER_TRANSACTION) {
          await transact((tx) => countFor(tx, memberId));
        }
      } catch (err) {
        // Their rounds stay in the queue, and hold up nobody else's.
        log.error({ err, memberId }, "A member's rounds could not be counted");
      }
    }
  });
};
