import { type TopicData, WINNER_LIMIT } from "../../../../protocol/live/topics";
import type { Services } from "../../../services";
import { maskName } from "../../identity";

const WINDOW_MS = 24 * 60 * 60 * 1000;

/** The largest wins of the last day. A round that returned no more than its stake is not a win. */
export async function readWinners({ db, clock }: Services): Promise<TopicData<"winners">> {
  const rows = await db
    .selectFrom("rounds")
    .innerJoin("members", "members.id", "rounds.member_id")
    .innerJoin("games", "games.node_id", "rounds.node_id")
    .select([
      "rounds.id",
      "members.username",
      "games.node_id as nodeId",
      "games.name as gameName",
      "games.names as gameNames",
      "games.icon_url as iconUrl",
      "rounds.payout as winAmount",
      "rounds.settled_at",
    ])
    .where("rounds.settled_at", ">", new Date(clock.now().getTime() - WINDOW_MS))
    .whereRef("rounds.payout", ">", "rounds.stake")
    .orderBy("rounds.payout", "desc")
    .orderBy("rounds.settled_at", "desc")
    .orderBy("rounds.id")
    .limit(WINNER_LIMIT)
    .$narrowType<{ winAmount: number; settled_at: Date }>()
    .execute();

  const list = rows.map(({ username, settled_at, ...win }) => ({
    ...win,
    customerName: maskName(username),
    at: settled_at.toISOString(),
  }));
  return { list };
}
