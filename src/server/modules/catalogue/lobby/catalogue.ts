import { sql } from "kysely";
import type { Game, GameFilters } from "../../../../protocol/games/calls";
import { SUB_CATEGORIES, type SubCategory } from "../../../../protocol/games/catalogue";
import { refusal } from "../../../../protocol/errors";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../../../protocol/language/languages";
import { readPage } from "../../../db/paging";
import type { Db } from "../../../db/schema";
import { isNamed } from "./search";

export interface Paging {
  readonly pageNo: number;
  readonly pageSize: number;
}

export interface GamePage {
  readonly games: Game[];
  readonly totalPages: number;
}

const nameIn = (language: LanguageCode = DEFAULT_LANGUAGE) =>
  sql<string>`coalesce(games.names ->> ${language}, games.name)`;

/** The games that pass the filters, in no order yet. */
export function gamesWhere(db: Db, filters: GameFilters) {
  const { gameType, vassalage, gameClassify, gameName, minBet, minLineNum, isNew } = filters;
  let query = db
    .selectFrom("games")
    .innerJoin("vendors", "vendors.code", "games.vendor")
    .select([
      "games.node_id as nodeId",
      "games.code as gameCode",
      nameIn(filters.language).as("gameName"),
      "games.icon_url as iconUrl",
      "vendor as vassalage",
      "vendors.name as vendorName",
      "game_type as gameType",
      "min_bet as minBet",
      "under_maintenance as underMaintenance",
      sql<0 | 1>`is_hot::int`.as("isHot"),
      sql<0 | 1>`is_new::int`.as("isNew"),
      sql<0 | 1>`(not has_trial)::int`.as("supportPlay"),
    ])
    .where("games.enabled", "=", true);

  if (filters.nodeId) query = query.where("games.node_id", "=", filters.nodeId);
  if (gameType && gameType !== "ALL") query = query.where("game_type", "=", gameType);
  if (vassalage) query = query.where("vendor", "=", vassalage);
  if (gameClassify) query = query.where("sub_category", "=", gameClassify);
  if (gameName) query = query.where(isNamed(gameName));
  if (minBet) query = query.where("min_bet", ">=", minBet);
  if (minLineNum) query = query.where("lines", ">=", minLineNum);
  if (isNew) query = query.where("is_new", "=", true);
  return query;
}

export async function listGames(db: Db, request: GameFilters & Paging): Promise<GamePage> {
  const { rows, totalPages } = await readPage(
    gamesWhere(db, request).orderBy("games.position"),
    request,
  );
  return { games: rows, totalPages };
}

export function listHotGames(db: Db, filters: GameFilters, limit: number): Promise<Game[]> {
  return gamesWhere(db, filters)
    .where("is_hot", "=", true)
    .where("under_maintenance", "=", false)
    .orderBy("games.position")
    .limit(limit)
    .execute();
}

export async function listSubCategories(db: Db, filters: GameFilters): Promise<SubCategory[]> {
  const rows = await gamesWhere(db, filters)
    .clearSelect()
    .select("sub_category")
    .distinct()
    .execute();
  return SUB_CATEGORIES.filter((name) => rows.some((row) => row.sub_category === name));
}

export function findGame(
  db: Db,
  { nodeId, language }: { nodeId: string; language?: LanguageCode },
) {
  return db
    .selectFrom("games")
    .select(["code", "provider", "has_trial", "under_maintenance", nameIn(language).as("name")])
    .where("node_id", "=", nodeId)
    .where("enabled", "=", true)
    .executeTakeFirstOrThrow(() => refusal("game_not_found"));
}
