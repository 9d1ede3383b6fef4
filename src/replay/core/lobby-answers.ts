import * as games from "../../protocol/games/calls";
import { GAME_TYPES } from "../../protocol/games/catalogue";
import { refusal } from "../../protocol/errors";
import { answer } from "./mock-answer";
import { pageOf } from "./pages/paging";

function narrow(all: readonly games.Game[], filters: Partial<games.GameFilters>): games.Game[] {
  const { gameType, vassalage, gameName = "", minBet = 0, isNew } = filters;
  return all.filter(
    (game) =>
      (gameType ?? game.gameType) === game.gameType &&
      (vassalage ?? game.vassalage) === game.vassalage &&
      (isNew ?? game.isNew) === game.isNew &&
      game.minBet >= minBet &&
      game.gameName.toLowerCase().includes(gameName.toLowerCase()),
  );
}

function vendorsOf(list: readonly games.Game[]): games.Vendor[] {
  return list
    .filter((game) => list.find(({ vassalage }) => vassalage === game.vassalage) === game)
    .map(({ vassalage, vendorName, nodeId, iconUrl }) => ({
      vassalage,
      displayName: vendorName,
      iconUrl,
      gameCount: narrow(list, { vassalage }).length,
      nodeId,
      gameIconUrl: iconUrl,
    }));
}

/** The lobbies list the mock server's games, if it was given any. No vendor is behind them. */
export const LOBBY_ANSWERS = [
  answer(games.getGames, ({ state, request }) => {
    const { content, totalPages } = pageOf(narrow(state.games, request), request);
    return { games: content, totalPages };
  }),
  answer(games.getHotGames, ({ state, request }) => ({
    list: narrow(state.games, request)
      .filter(({ isHot }) => isHot)
      .slice(0, games.HOT_LIMIT),
  })),
  answer(games.getCategories, ({ state }) => {
    const lanes = GAME_TYPES.map((title) => ({
      title,
      cards: vendorsOf(narrow(state.games, { gameType: title })),
    }));
    return { data: { lanes: lanes.filter(({ cards }) => cards.length > 0) } };
  }),
  answer(games.getRecentGames, () => ({ list: [], totalPages: 0 })),
  ...[games.launchGame, games.launchTrial].map((call) =>
    answer(call, () => {
      throw refusal("game_maintenance");
    }),
  ),

  answer(games.getFavouriteGames, ({ state, account, request }) => {
    const list = narrow(state.games, request).filter(
      ({ nodeId }) =>
        account().favourites.has(nodeId) || request.lotteryIds?.split(",").includes(nodeId),
    );
    return { ...pageOf(list, request), pageNum: request.pageNo };
  }),
  answer(games.getFavouriteIds, ({ account }) => ({ ids: [...account().favourites] })),
  answer(games.addFavourite, ({ account, request }) => {
    account().favourites.add(request.nodeId);
    return {};
  }),
  answer(games.removeFavourite, ({ account, request }) => {
    account().favourites.delete(request.nodeId);
    return {};
  }),
];
