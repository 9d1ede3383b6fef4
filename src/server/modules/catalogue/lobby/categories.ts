import { sql } from "kysely";
import type { Category } from "../../../../protocol/games/calls";
import { GAME_TYPES } from "../../../../protocol/games/catalogue";
import { lotteryRoute } from "../../../../protocol/lottery/areas";
import type { Settings } from "../../../../protocol/settings";
import type { Db } from "../../../db/schema";

const ofFirstGame = (column: string) =>
  sql<string>`(array_agg(${sql.ref(column)} order by games.position))[1]`;

/** Bingo is a product for the Philippines, and so is offered only together with Tagalog. */
export async function listCategories(db: Db, { languages }: Settings): Promise<Category[]> {
  const rows = await db
    .selectFrom("games")
    .innerJoin("vendors", "vendors.code", "games.vendor")
    .leftJoin("lotteries", "lotteries.node_id", "games.node_id")
    .select((select) => [
      "game_type",
      "vendors.code as vassalage",
      "vendors.name as displayName",
      "vendors.icon_url as iconUrl",
      select.fn.countAll<number>().as("gameCount"),
      ofFirstGame("games.node_id").as("nodeId"),
      ofFirstGame("games.icon_url").as("gameIconUrl"),
      ofFirstGame("games.code").as("gameCode"),
      ofFirstGame("lotteries.node_id").$castTo<string | null>().as("lotteryId"),
    ])
    .where("games.enabled", "=", true)
    .groupBy(["game_type", "vendors.code"])
    .orderBy("vendors.position")
    .execute();

  return GAME_TYPES.filter((title) => title !== "BINGO" || languages.includes("TY"))
    .map((title) => ({
      title,
      cards: rows.flatMap(({ game_type, gameCode, lotteryId, ...card }) => {
        const route = lotteryId ? lotteryRoute({ ...card, gameCode }) : undefined;
        return game_type === title ? [{ ...card, route }] : [];
      }),
    }))
    .filter(({ cards }) => cards.length > 0);
}
