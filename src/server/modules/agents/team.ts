import { sql } from "kysely";
import { TEAM_ACTIVITY_LIMIT, type TopicData } from "../../../protocol/topics";
import type { Services } from "../../services";

const ACTIVITY_WINDOW_MS = 60 * 60_000;

/** How many descendants an agent has, and their latest settled bets of the past hour. */
export async function readTeam(
  { db, clock }: Services,
  agentId: string,
): Promise<TopicData<"team">> {
  const team = db.selectFrom("members").where(sql<boolean>`ancestors @> array[${agentId}::uuid]`);

  const { size } = await team
    .select((select) => select.fn.countAll<number>().as("size"))
    .executeTakeFirstOrThrow();
  const bets = await team
    .innerJoin("rounds", "rounds.member_id", "members.id")
    .select(["rounds.id", "members.username", "rounds.stake as amount", "rounds.settled_at"])
    .where("rounds.settled_at", ">", new Date(clock.now().getTime() - ACTIVITY_WINDOW_MS))
    .orderBy("rounds.settled_at", "desc")
    .orderBy("rounds.id")
    .limit(TEAM_ACTIVITY_LIMIT)
    .$narrowType<{ settled_at: Date }>()
    .execute();

  const activity = bets.map(({ settled_at, ...bet }) => ({
    ...bet,
    kind: "bet",
    at: settled_at.toISOString(),
  }));
  return { size, activity };
}
