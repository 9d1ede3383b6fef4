import { NO_ROOM } from "../../streams/feeds/chat";
import type { Contracts } from "../../streams/feeds/contracts";
import { NO_FAVOURITES } from "../../streams/feeds/favourites";
import { STARTING_LINK } from "../../streams/feeds/link";
import { EMPTY_BOARD } from "../../streams/feeds/notice-board";
import type { PromptKind } from "../../streams/feeds/prompts";
import { NO_SALARY } from "../../streams/feeds/salary";
import type { MemberInfo } from "../protocol/accounts/member-calls";
import type { Badges, Wallet } from "../protocol/live/member-state";
import { OPEN_FOR_SERVICE } from "../protocol/service/status";
import { DEFAULT_INFO } from "../protocol/public-settings";
import { NO_TEAM } from "../protocol/agents/team-topic";
import type { TopicValue } from "../protocol/live/topics";

import { NOT_LOADED } from "./loaded";
import { DEFAULT_PREFERENCES } from "./preferences";
import { createStore } from "./store";

export interface Login {
  /** `loading`: there is a token, and the server has not yet said whose it is. */
  readonly status: "visitor" | "loading" | "signedIn";
  readonly member: MemberInfo | null;
  /** Whether the last login was ended by the server and not by its member. */
  readonly expired: boolean;
}

const unloaded = { epoch: "", version: NOT_LOADED };
const { currency } = DEFAULT_INFO;

/** Only live or app-wide state has a store. Everything else is a query. */
export function createStores() {
  return {
    login: createStore<Login>({ status: "visitor", member: null, expired: false }),
    prompt: createStore<{ kind: PromptKind | null }>({ kind: null }),
    link: createStore(STARTING_LINK),
    wallet: createStore<Wallet>({ balance: 0, bonus: 0, held: 0, currency, ...unloaded }),
    badges: createStore<Badges>({
      messages: 0,
      rewards: 0,
      missions: 0,
      contracts: 0,
      ...unloaded,
    }),
    notices: createStore(EMPTY_BOARD),
    contracts: createStore<Contracts>({ pending: [], held: [] }),
    chat: createStore(NO_ROOM),
    salary: createStore(NO_SALARY),
    team: createStore<TopicValue<"team">>({ ...NO_TEAM, version: NOT_LOADED }),
    winners: createStore<TopicValue<"winners">>({ list: [], version: NOT_LOADED }),
    status: createStore<TopicValue<"status">>({
      mode: "production",
      info: DEFAULT_INFO,
      ...OPEN_FOR_SERVICE,
      revisions: {},
      version: NOT_LOADED,
    }),
    preferences: createStore(DEFAULT_PREFERENCES),
    favourites: createStore(NO_FAVOURITES),
  };
}

export type Stores = ReturnType<typeof createStores>;
