import type { Call, RequestOf, ResponseOf } from "../../protocol/call";
import { getAnnouncements } from "../../protocol/calls/announcements";
import * as games from "../../protocol/calls/games";
import * as live from "../../protocol/calls/live";
import { getMemberInfo, login, logout, saveLanguage } from "../../protocol/calls/session";
import { getStatus, getTeam, getWinners } from "../../protocol/calls/topics";
import { refusal } from "../../protocol/errors";
import { canResume } from "../../protocol/live";
import type { MockAccount, MockState } from "./mock-state";

export interface Asked<Request = never> {
  readonly request: Request;
  readonly state: MockState;
  /** Fails for a visitor. */
  readonly account: () => MockAccount;
}

function answer<C extends Call>(
  call: C,
  respond: (asked: Asked<RequestOf<C>>) => ResponseOf<C>,
): [Call, (asked: Asked) => unknown] {
  return [call, respond];
}

const flatten = <Data>({ version, data }: { version: number; data: Data }) => ({
  ...data,
  version,
});

/** How the mock server answers each call when a scenario has not said otherwise. */
export const MOCK_ANSWERS = new Map([
  answer(login, ({ request, state }) => {
    const account = state.accounts.find(({ info }) => info.userName === request.username);
    if (!account) throw refusal("invalid_credentials");
    account.signedIn = true;
    return {
      token: account.token,
      member: account.info,
      firstTimeLogin: false,
      passwordExpired: false,
    };
  }),
  answer(logout, ({ account }) => {
    account().signedIn = false;
    return {};
  }),
  answer(getMemberInfo, ({ account }) => account().info),
  answer(saveLanguage, ({ account, request }) => {
    account().info.language = request.language;
    return {};
  }),

  answer(live.getSnapshot, ({ account }) => account().log.snapshot()),
  answer(live.getEvents, ({ account, request: { epoch, after } }) => {
    const { log } = account();
    if (!canResume({ epoch, seq: after }, log.head)) throw refusal("resync_required");
    return log.read(after);
  }),
  answer(live.getBalance, ({ account }) => account().log.wallet),
  answer(live.getUnreadCount, ({ account }) => {
    const { badges } = account().log;
    return { ...badges, count: badges.messages };
  }),
  answer(live.getContracts, ({ account }) => {
    const { contracts, head } = account().log;
    return { contracts: [...contracts.values()], epoch: head.epoch, version: head.seq };
  }),

  answer(getStatus, ({ state }) => flatten(state.topics.status)),
  answer(getWinners, ({ state }) => flatten(state.topics.winners)),
  answer(getTeam, ({ state }) => flatten(state.topics.team)),

  answer(getAnnouncements, () => ({ banners: [], player: [], popup: [] })),
  answer(games.getGames, () => ({ games: [], totalPages: 0 })),
  answer(games.getHotGames, () => ({ list: [] })),
  answer(games.getRecentGames, () => ({ list: [], totalPages: 0 })),
  answer(games.getFavouriteGames, () => ({ content: [], pageNum: 1, totalPages: 0 })),
  answer(games.getCategories, () => ({ data: { lanes: [] } })),
  answer(games.getFavouriteIds, ({ account }) => ({ ids: [...account().favourites] })),
  answer(games.addFavourite, ({ account, request }) => {
    account().favourites.add(request.nodeId);
    return {};
  }),
  answer(games.removeFavourite, ({ account, request }) => {
    account().favourites.delete(request.nodeId);
    return {};
  }),
]);
