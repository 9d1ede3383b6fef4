import { sql } from "kysely";
import type { ResponseOf } from "../../../protocol/call";
import type { getEdges } from "../../../protocol/office/calls";
import { GAME_TYPES } from "../../../protocol/games/catalogue";
import { PPM } from "../../../protocol/agents/contract-terms";
import { LOTTERY_EDGE_PPM } from "../../../protocol/agents/edge-rules";
import type { Settings } from "../../../protocol/settings";
import type { Db } from "../../db/schema";

export async function readEdges(db: Db, settings: Settings): Promise<ResponseOf<typeof getEdges>> {
  const games = await db
    .selectFrom("games")
    .leftJoin("lotteries", "lotteries.node_id", "games.node_id")
    .select(["game_type", "name"])
    .select(
      sql<number | null>`case
        when period_ms is null then ${sql.lit(PPM)} - return_ppm else ${sql.lit(LOTTERY_EDGE_PPM)}
      end`.as("edgePpm"),
    )
    .where("enabled", "=", true)
    .orderBy("edgePpm")
    .orderBy("position")
    .execute();

  const edges = GAME_TYPES.flatMap((gameType) => {
    const { name = "", edgePpm = null } = games.find((game) => game.game_type === gameType) ?? {};
    return edgePpm === null ? [] : { gameType, gameName: name, edgePpm };
  });
  return {
    edges,
    unknownGames: games.filter(({ edgePpm }) => edgePpm === null).length,
    unknownEdgePpm: settings.unknownEdgePpm,
  };
}
