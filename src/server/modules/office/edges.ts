import { sql } from "kysely";
import type { ResponseOf } from "../../../protocol/call";
import type { getEdges } from "../../../protocol/calls/office";
import { GAME_TYPES } from "../../../protocol/catalogue";
import { PPM } from "../../../protocol/contract-terms";
import { LOTTERY_RETURN_PERCENT } from "../../../protocol/lottery/prizes";
import type { Settings } from "../../../protocol/settings";
import type { Db } from "../../db/schema";

const LOTTERY_RETURN_PPM = (LOTTERY_RETURN_PERCENT * PPM) / 100;

export async function readEdges(db: Db, settings: Settings): Promise<ResponseOf<typeof getEdges>> {
  const games = await db
    .selectFrom("games")
    .leftJoin("lotteries", "lotteries.node_id", "games.node_id")
    .select(["game_type", "name"])
    .select(
      sql<number | null>`case
        when period_ms is null then return_ppm else ${sql.lit(LOTTERY_RETURN_PPM)}
      end`.as("returnPpm"),
    )
    .where("enabled", "=", true)
    .orderBy("returnPpm", (order) => order.desc().nullsLast())
    .orderBy("position")
    .execute();

  const rebatePpm = Math.max(...[settings, ...settings.vipRanks].map((one) => one.rebateRatePpm));
  const edges = GAME_TYPES.flatMap((gameType) => {
    const { name = "", returnPpm = null } = games.find((game) => game.game_type === gameType) ?? {};
    if (returnPpm === null) return [];
    return { gameType, gameName: name, edgePpm: PPM - returnPpm };
  });
  return {
    edges,
    rebatePpm,
    unknownGames: games.filter(({ returnPpm }) => returnPpm === null).length,
  };
}
