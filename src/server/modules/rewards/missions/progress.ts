import { sql } from "kysely";
import { targetOf } from "../../../../protocol/rewards/mission-calls";
import type { CountedRound, Facts } from "../../../facts";
import { DAY_MS } from "../../../periods";
import type { Services, Tx } from "../../../services";
import { grantReward } from "../claims/grant";
import { readMissions, runAt, type StoredMission } from "./missions";

/** For so long after its end, a period can still take a round that was counted late. */
const KEPT_MS = 90 * DAY_MS;

interface Gain {
  readonly mission: StoredMission;
  readonly progress: number;
  readonly reached_at: Date;
  readonly ends_at: Date;
}

function worthOf({ goal, gameType, minStake }: StoredMission, round: CountedRound): number {
  if (round.stake < minStake || (gameType ?? round.gameType) !== round.gameType) return 0;
  if (goal.metric === "validBet") return round.stake;
  return goal.metric === "rounds" || round.isWon ? 1 : 0;
}

/** What the rounds, oldest first, add to each run. A round belongs to the period in which it settled. */
function gainsOf(
  missions: readonly StoredMission[],
  rounds: readonly CountedRound[],
  timeZone: string,
): Map<string, Gain> {
  const gains = new Map<string, Gain>();
  for (const mission of missions) {
    for (const round of rounds) {
      const worth = worthOf(mission, round);
      if (worth === 0) continue;
      const { run, end } = runAt(mission, round.at, timeZone);
      const progress = (gains.get(run)?.progress ?? 0) + round.sign * worth;
      gains.set(run, { mission, progress, reached_at: round.at, ends_at: end });
    }
  }
  return gains;
}

/** Adds rounds to every mission that they count for, and grants the prizes. The member must be locked. */
export async function advanceMissions(
  tx: Tx,
  { memberId, rounds }: Facts["roundsSettled"],
): Promise<void> {
  if (!tx.settings.modules.missions || rounds.length === 0) return;
  const gains = gainsOf(await readMissions(tx.db, "running"), rounds, tx.settings.timeZone);
  if (gains.size === 0) return;
  tx.wake("leaderboards");

  // A resettlement takes progress back, but no prize.
  for (const [run, { progress }] of [...gains].filter(([, gain]) => gain.progress <= 0)) {
    gains.delete(run);
    await tx.db
      .updateTable("mission_progress")
      .set({ progress: sql`greatest(progress + ${progress}, 0)` })
      .where((where) => where.and({ run, member_id: memberId }))
      .execute();
  }
  if (gains.size === 0) return;

  const progressRows = await tx.db
    .insertInto("mission_progress")
    .values(
      [...gains].map(([run, { mission: _mission, ...gain }]) => ({
        run,
        member_id: memberId,
        ...gain,
      })),
    )
    .onConflict((conflict) =>
      conflict.columns(["run", "member_id"]).doUpdateSet({
        progress: sql`mission_progress.progress + excluded.progress`,
        reached_at: sql`greatest(mission_progress.reached_at, excluded.reached_at)`,
      }),
    )
    .returning(["run", "progress"])
    .returning(
      sql<boolean>`exists (select from rewards where rewards.member_id = ${memberId} and key = 'mission:' || run)`.as(
        "isRewarded",
      ),
    )
    .execute();

  for (const { run, progress, isRewarded } of progressRows) {
    const mission = gains.get(run)?.mission;
    if (!mission || isRewarded || progress < targetOf(mission.goal)) continue;
    const { prize, texts, wageringTimes, claimDays } = mission;
    await grantReward(tx, {
      memberId,
      source: "mission",
      cause: run,
      prize,
      texts,
      wageringTimes,
      claimDays,
    });
  }
}

export async function pruneProgress({ db, clock }: Services): Promise<void> {
  await db
    .deleteFrom("mission_progress")
    .where("ends_at", "<", new Date(clock.now().getTime() - KEPT_MS))
    .execute();
}
