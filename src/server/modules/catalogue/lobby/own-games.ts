import type { RequestOf } from "../../../../protocol/call";
import {
  type GameFilters,
  type getFavouriteGames,
  MAX_FAVOURITES,
} from "../../../../protocol/games/calls";
import { refusal } from "../../../../protocol/errors";
import { readPage } from "../../../db/paging";
import type { Db } from "../../../db/schema";
import { lockMember } from "../../../ledger/member-lock";
import type { Tx } from "../../../services";
import { findGame, gamesWhere, type Paging } from "./catalogue";

export async function favouriteIds(db: Db, memberId: string): Promise<string[]> {
  const rows = await db
    .selectFrom("favourite_games")
    .select("node_id")
    .where("member_id", "=", memberId)
    .execute();
  return rows.map(({ node_id }) => node_id);
}

export async function keepFavourite(tx: Tx, memberId: string, nodeId: string): Promise<void> {
  await findGame(tx.db, { nodeId });
  await lockMember(tx, memberId);
  const ids = await favouriteIds(tx.db, memberId);
  if (ids.includes(nodeId)) return;
  if (ids.length >= MAX_FAVOURITES) throw refusal("too_many_favourites");
  await tx.db
    .insertInto("favourite_games")
    .values({ member_id: memberId, node_id: nodeId, added_at: tx.now })
    .execute();
}

export async function dropFavourite(db: Db, memberId: string, nodeId: string): Promise<void> {
  await db
    .deleteFrom("favourite_games")
    .where("member_id", "=", memberId)
    .where("node_id", "=", nodeId)
    .execute();
}

export function pageOfFavourites(
  db: Db,
  memberId: string,
  request: RequestOf<typeof getFavouriteGames>,
) {
  const lotteryIds = (request.lotteryIds ?? "").split(",");
  const favourites = gamesWhere(db, request)
    .leftJoin("favourite_games", (join) =>
      join.onRef("favourite_games.node_id", "=", "games.node_id").on("member_id", "=", memberId),
    )
    .where((where) => where("member_id", "is not", null).or("games.node_id", "in", lotteryIds));
  return readPage(favourites.orderBy("added_at", "desc").orderBy("games.position"), request);
}

export async function noteLaunch(
  db: Db,
  memberId: string,
  nodeId: string,
  at: Date,
): Promise<void> {
  await db
    .insertInto("recent_games")
    .values({ member_id: memberId, node_id: nodeId, launched_at: at })
    .onConflict((conflict) =>
      conflict.columns(["member_id", "node_id"]).doUpdateSet({ launched_at: at }),
    )
    .execute();
}

export function pageOfRecents(db: Db, memberId: string, request: GameFilters & Paging) {
  const recents = gamesWhere(db, request)
    .innerJoin("recent_games", "recent_games.node_id", "games.node_id")
    .where("member_id", "=", memberId);
  return readPage(recents.orderBy("launched_at", "desc").orderBy("games.position"), request);
}
