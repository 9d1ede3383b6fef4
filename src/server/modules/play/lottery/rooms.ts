import type { GameFilters } from "../../../../protocol/games/calls";
import type { Room } from "../../../../protocol/lottery/calls";
import type { Db } from "../../../db/schema";
import { gamesWhere } from "../../catalogue";
import { commitmentOf, reveal } from "./draws";

/** The games that the portal draws itself, in no order yet. */
export function lotteriesWhere(db: Db, filters: GameFilters = {}) {
  return gamesWhere(db, filters)
    .innerJoin("lotteries", "lotteries.node_id", "games.node_id")
    .select("period_ms as periodMs");
}

/** Each lottery's latest draw that was held, or its latest that was not. */
function latestDraws(db: Db, held: boolean) {
  return db
    .selectFrom("lotteries")
    .innerJoinLateral(
      (select) =>
        select
          .selectFrom("lottery_draws")
          .selectAll()
          .whereRef("lottery_draws.node_id", "=", "lotteries.node_id")
          .where("held", "=", held)
          .orderBy("numero", "desc")
          .limit(1)
          .as("draw"),
      (join) => join.onTrue(),
    )
    .selectAll("draw")
    .execute();
}

/** The lotteries that are on sale. */
export async function listRooms(db: Db, filters: GameFilters): Promise<Room[]> {
  const games = await lotteriesWhere(db, filters)
    .where("under_maintenance", "=", false)
    .orderBy("games.position")
    .execute();
  const [coming, held] = [await latestDraws(db, false), await latestDraws(db, true)];

  return games.flatMap((game) => {
    const { nodeId, gameCode, gameName, iconUrl, vassalage, vendorName, minBet, periodMs } = game;
    const [next, last] = [coming, held].map((draws) =>
      draws.find(({ node_id }) => node_id === nodeId),
    );
    if (!next) return [];
    return {
      ...{ nodeId, gameCode, gameName, iconUrl, vassalage, vendorName, minBet, periodMs },
      next: commitmentOf(next),
      last: last ? reveal(gameCode, last) : null,
    };
  });
}

export function recentLotteries(db: Db, memberId: string, filters: GameFilters) {
  return lotteriesWhere(db, filters)
    .innerJoin("recent_games", "recent_games.node_id", "games.node_id")
    .where("member_id", "=", memberId)
    .orderBy("launched_at", "desc")
    .execute();
}
