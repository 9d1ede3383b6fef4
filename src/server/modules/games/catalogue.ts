import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import type { getGames } from "../../../protocol/calls/games";
import { refusal } from "../../../protocol/errors";
import { readPage } from "../../db/paging";
import type { Db } from "../../db/schema";

export async function listGames(
  db: Db,
  { gameType, vassalage, ...page }: RequestOf<typeof getGames>,
): Promise<ResponseOf<typeof getGames>> {
  let query = db
    .selectFrom("games")
    .select([
      "node_id as nodeId",
      "code as gameCode",
      "name as gameName",
      "icon_url as iconUrl",
      "vendor as vassalage",
      "game_type as gameType",
      sql<0 | 1>`is_hot::int`.as("isHot"),
    ])
    .orderBy("position");
  if (gameType) query = query.where("game_type", "=", gameType);
  if (vassalage) query = query.where("vendor", "=", vassalage);

  const { rows: games, totalPages } = await readPage(query, page);
  return { games, totalPages };
}

export function findGame(db: Db, nodeId: string): Promise<{ code: string; provider: string }> {
  return db
    .selectFrom("games")
    .select(["code", "provider"])
    .where("node_id", "=", nodeId)
    .executeTakeFirstOrThrow(() => refusal("game_not_found"));
}
