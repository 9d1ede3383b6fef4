import { sql } from "kysely";
import type { ResponseOf } from "../../../../protocol/call";
import {
  type getLeaderboard,
  type getMissions,
  LEADERBOARD_SIZE,
  type Mission,
} from "../../../../protocol/rewards/mission-calls";
import { refusal } from "../../../../protocol/errors";
import type { LanguageCode } from "../../../../protocol/language/languages";
import { inLanguage } from "../../../../protocol/language/texts";
import type { Reading } from "../../../services";
import { maskName } from "../../identity";
import { exclusionOf } from "../../protection";
import { currentStatus } from "../claims/status";
import type { RewardRow } from "../tables";
import { readMissions, runAt } from "./missions";

/** A prize keeps the terms on which it was granted, whatever becomes of its mission. */
function grantedTerms({
  form,
  amount,
  wagering_times,
}: RewardRow): Pick<Mission, "prize" | "wageringTimes"> {
  return {
    prize: form === "cash" ? { form, amount: amount ?? 0 } : { form },
    wageringTimes: wagering_times,
  };
}

export async function readSummary(
  reading: Reading,
  memberId: string,
  language: LanguageCode | undefined,
): Promise<ResponseOf<typeof getMissions>> {
  const { db, now, settings } = reading;
  if (await exclusionOf(reading, memberId)) return { list: [], earlierPrizes: 0 };

  const missions = (await readMissions(db, "running")).map((mission) => ({
    ...mission,
    ...runAt(mission, now, settings.timeZone),
  }));
  const runs = missions.map(({ run }) => run);
  const keys = runs.map((run) => `mission:${run}`);
  const progressRows = await db
    .selectFrom("mission_progress")
    .select(["run", "progress"])
    .where("member_id", "=", memberId)
    .where(sql<boolean>`run = any(${runs}::text[])`)
    .execute();
  const rewards = await db
    .selectFrom("rewards")
    .selectAll()
    .select(currentStatus(reading).as("current"))
    .where("member_id", "=", memberId)
    .where("source", "=", "mission")
    .where(sql<boolean>`(key = any(${keys}::text[]) or status = 'claimable')`)
    .execute();

  const list = missions.map(({ texts, enabled: _enabled, run, end, ...terms }): Mission => {
    const reward = rewards.find(({ key }) => key === `mission:${run}`);
    return {
      ...terms,
      ...inLanguage(texts, language),
      ...(reward && grantedTerms(reward)),
      endsAt: end.toISOString(),
      progress: progressRows.find((row) => row.run === run)?.progress ?? 0,
      reward: reward ? { id: reward.id, status: reward.current } : null,
    };
  });
  const earlier = rewards.filter(
    ({ key, current }) => current === "claimable" && !keys.includes(key),
  );
  return { list, earlierPrizes: earlier.length };
}

/** An excluded member neither sees a leaderboard nor stands on one. */
export async function readLeaderboard(
  reading: Reading,
  memberId: string,
  missionId: string | undefined,
): Promise<ResponseOf<typeof getLeaderboard>> {
  const { db, now, settings } = reading;
  const mission = (await readMissions(db, "running")).find(({ id }) => id === (missionId ?? id));
  if (!mission && missionId !== undefined) throw refusal("mission_not_found");
  if (!mission || (await exclusionOf(reading, memberId))) return { list: [], players: 0 };

  const { rows } = await sql<{
    rank: number;
    username: string;
    progress: number;
    isOwn: boolean;
    players: number;
  }>`
    select rank, username, progress, players, member_id = ${memberId} as "isOwn"
    from (
      select member_id, progress, count(*) over () as players,
        row_number() over (order by progress desc, reached_at, member_id) as rank
      from mission_progress p
      where run = ${runAt(mission, now, settings.timeZone).run}
        and not exists (select from exclusions x where x.member_id = p.member_id and x.ends_at > ${now})
    ) places join members m on m.id = member_id
    where rank <= ${LEADERBOARD_SIZE} or member_id = ${memberId}
    order by rank`.execute(db);

  return {
    list: rows.map(({ rank, username, progress, isOwn }) => ({
      rank,
      name: maskName(username),
      progress,
      isOwn,
    })),
    players: rows[0]?.players ?? 0,
  };
}
