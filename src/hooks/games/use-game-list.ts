import type { ResponseOf } from "../../protocol/call";
import {
  type Game,
  type GameFilters,
  getFavouriteGames,
  getGames,
  getHotGames,
  getRecentGames,
  MAX_LOTTERY_IDS_LENGTH,
} from "../../protocol/games/calls";
import { useLanguage } from "../formats/use-language";
import { type Query, useQuery } from "../data/use-query";
import { useFavourites } from "../data/use-stores";
import { useLotteryFavourites } from "./use-lottery-favourites";

export const SELECTIONS = ["all", "hot", "new", "recent", "fav"] as const;
export type Selection = (typeof SELECTIONS)[number];

export const needsLogin = (selection: Selection): boolean =>
  selection === "recent" || selection === "fav";

const CALLS = {
  all: getGames,
  new: getGames,
  hot: getHotGames,
  recent: getRecentGames,
  fav: getFavouriteGames,
};

export interface GameList {
  readonly games: readonly Game[];
  readonly totalPages: number;
}

function toList(reply: ResponseOf<(typeof CALLS)[Selection]>): GameList {
  if ("games" in reply) return reply;
  return {
    games: "list" in reply ? reply.list : reply.content,
    totalPages: "totalPages" in reply ? reply.totalPages : 1,
  };
}

/** One page of any selection of games, in one shape and in the reader's language. */
export function useGameList(
  selection: Selection,
  { pageNo = 1, ...filters }: GameFilters & { pageNo?: number; pageSize?: number },
): Query<GameList> {
  const { language } = useLanguage();
  const favourites = useFavourites();
  const lotteries = useLotteryFavourites().ids;
  const lotteryIds =
    (selection === "fav" && lotteries.join().slice(0, MAX_LOTTERY_IDS_LENGTH)) || undefined;
  const page = selection === "recent" ? { page: pageNo } : { pageNo };
  const input = {
    ...filters,
    ...page,
    language,
    lotteryIds,
    ...(selection === "new" && { isNew: 1 }),
  };
  const query = useQuery(CALLS[selection], input, { keepPrevious: true });

  const list = query.data && toList(query.data);
  const ids = selection === "fav" ? favourites.ids : null;
  return {
    ...query,
    data:
      list && ids
        ? {
            ...list,
            games: list.games.filter(({ nodeId }) => ids.has(nodeId) || lotteries.includes(nodeId)),
          }
        : list,
  };
}
