import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { gameType, subCategory } from "./catalogue";
import { count, id, paging, queryInt, text } from "../fields";
import { readerLanguage as language } from "../language/languages";
import { lottoArea, prizeMode } from "../lottery/areas";
import { amount, MAX_AMOUNT } from "../money/money";
import { ANYONE, REAL_ACCOUNTS, SIGNED_IN } from "../roles";

export const HOT_LIMIT = 20;
export const MAX_FAVOURITES = 999;
export const MAX_SEARCH_LENGTH = 64;
export const MAX_LOTTERY_IDS_LENGTH = 4_000;

const flag = z.literal([0, 1]);

const gameSchema = z.object({
  nodeId: id,
  gameCode: z.string(),
  gameName: z.string(),
  iconUrl: z.string(),
  vassalage: z.string(),
  vendorName: z.string(),
  gameType: z.string(),
  minBet: amount,
  isHot: flag,
  isNew: flag,
  /** 0, not 1, when the game has a free trial. */
  supportPlay: flag,
  underMaintenance: z.boolean(),
  /** `VASSALAGE` marks a row that leads to its vendor's games. This server sends none. */
  isGame: z.optional(z.string()),
});
export type Game = z.output<typeof gameSchema>;

const games = z.array(gameSchema);
const filter = z.optional(text(MAX_SEARCH_LENGTH));

/** What every list of games can be narrowed by. `vassalage` is a vendor's code. */
const gameFilters = z.object({
  language,
  nodeId: filter,
  gameType: filter,
  vassalage: filter,
  gameClassify: filter,
  gameName: filter,
  minBet: z.optional(queryInt(0, MAX_AMOUNT)),
  minLineNum: z.optional(queryInt(0, 1_000_000)),
  isNew: z.optional(queryInt(0, 1)),
});
export type GameFilters = z.output<typeof gameFilters>;

const pages = paging(42, MAX_FAVOURITES);

/** Lists games. `gameName` searches every language's name, and the vendor's. */
export const getGames = defineCall({
  method: "GET",
  path: "/wps/relay/GCSGAME_gameList",
  access: ANYONE,
  content: "catalogue",
  request: z.extend(gameFilters, pages),
  response: z.object({ games, totalPages: count }),
});

/** Lists up to 20 hot games. */
export const getHotGames = defineCall({
  method: "GET",
  path: "/wps/relay/GCSGAME_hotGamesV2",
  access: ANYONE,
  content: "catalogue",
  request: gameFilters,
  response: z.object({ list: games }),
});

/** Lists the games that the member launched last. */
export const getRecentGames = defineCall({
  method: "GET",
  path: "/wps/relay/GCS_recentGame",
  access: SIGNED_IN,
  content: "catalogue",
  staleOn: ["games"],
  request: z.extend(gameFilters, { page: pages.pageNo, pageSize: pages.pageSize }),
  response: z.object({ list: games, totalPages: count }),
});

/** Lists the member's favourite games. */
export const getFavouriteGames = defineCall({
  method: "GET",
  path: "/wps/relay/MCSFE_getFavoriteGamesList",
  access: SIGNED_IN,
  content: "catalogue",
  staleOn: ["games"],
  /** `lotteryIds`, separated by commas, are the favourites that the browser keeps. They are listed too. */
  request: z.extend(gameFilters, {
    ...pages,
    lotteryIds: z.optional(text(MAX_LOTTERY_IDS_LENGTH)),
  }),
  response: z.object({ content: games, pageNum: count, totalPages: count }),
});

/** Lists the ids of the member's favourite games. */
export const getFavouriteIds = defineCall({
  method: "GET",
  path: "/wps/relay/MCSFE_getFavoriteGames",
  access: SIGNED_IN,
  request: nothing,
  response: z.object({ ids: z.array(id) }),
});

const favouriteChange = { access: SIGNED_IN, request: z.object({ nodeId: id }), response: nothing };

/**
 * Adds a favourite game. A member can have 999. The page sends at most one change a second for each
 * game, and undoes it on screen if the server fails.
 */
export const addFavourite = defineCall({
  ...favouriteChange,
  method: "POST",
  path: "/wps/relay/MCSFE_addFavoriteGameV2",
  changes: ["games"],
});

/** Removes a favourite game. */
export const removeFavourite = defineCall({
  ...favouriteChange,
  method: "DELETE",
  path: "/wps/relay/MCSFE_removeFavoriteGameV2",
  changes: ["games"],
});

/** `nodeId` is the vendor's first game in the category, which is its way in if it has only one. */
const vendorCard = z.object({
  vassalage: z.string(),
  displayName: z.string(),
  iconUrl: z.string(),
  gameCount: count,
  nodeId: id,
  gameIconUrl: z.string(),
  /** The portal's own page for that game, if it has one. */
  route: z.optional(z.string()),
});
export type Vendor = z.output<typeof vendorCard>;

const category = z.object({ title: gameType, cards: z.array(vendorCard) });
export type Category = z.output<typeof category>;

/**
 * Lists the categories that have games, each with its vendors. The page caches the list in the tab.
 * It reloads it for another language, and on a page load once it is 10 minutes old, except on
 * `/rng`, `/fish` and `/pvp`.
 */
export const getCategories = defineCall({
  method: "GET",
  path: "/wps/relay/GCSGAME_newGameVendor",
  access: ANYONE,
  // The tab stores this list itself, under the revision for which it was loaded.
  unkept: true,
  request: z.object({ language }),
  response: z.object({ data: z.object({ lanes: z.array(category) }) }),
});

/** Lists the sub-categories in which a category, or one vendor in it, has games. */
export const getSubCategories = defineCall({
  method: "GET",
  path: "/wps/relay/GCSGAME_getVassGameType",
  access: ANYONE,
  content: "catalogue",
  request: z.pick(gameFilters, { gameType: true, vassalage: true }),
  response: z.object({ list: z.array(subCategory) }),
});

const launch = z.object({ nodeId: id, language });
const launched = z.object({ url: z.string(), gameName: z.string() });

/** With `launchMode` LOTT, these name a lottery in place of `nodeId`. */
const lottoLaunch = {
  launchMode: z.optional(id),
  lottoArea: z.optional(lottoArea),
  lottoGameCode: z.optional(id),
  lottoPrizeMode: z.optional(prizeMode),
  lottoView: z.optional(z.enum(["betting", "lobby"])),
  device: z.optional(id),
  backUrl: z.optional(text(2_000)),
};

/**
 * Launches a game for money. It gives the game's page, and the `gameToken` that its bets carry. A
 * lottery can also be named by `launchMode: "LOTT"` and the `lotto…` fields. A `backUrl` on another
 * host is ignored.
 */
export const launchGame = defineCall({
  method: "POST",
  path: "/wps/game/launchGame",
  access: REAL_ACCOUNTS,
  rateLimit: 300,
  changes: ["games"],
  request: z.object({ nodeId: z.optional(id), language, ...lottoLaunch }).check(
    z.refine(({ nodeId, launchMode }) => nodeId !== undefined || launchMode === "LOTT", {
      path: ["nodeId"],
      error: "is required unless launchMode is LOTT",
    }),
  ),
  /** `route` is given for a game that is played on a page of the portal, and not in a frame. */
  response: z.extend(launched, { gameToken: z.string(), route: z.optional(z.string()) }),
});

/** Gives the page on which a game can be tried for free, with no wallet behind it. */
export const launchTrial = defineCall({
  method: "GET",
  path: "/wps/relay/GCS_gameLaunchFB",
  access: ANYONE,
  request: launch,
  response: launched,
});
