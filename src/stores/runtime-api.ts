import type { Observable, Subscription } from "rxjs";
import type { Intent } from "../../streams/feeds/command";
import type { FavouriteChange } from "../../streams/feeds/favourites";
import type { NoticeAction } from "../../streams/feeds/notice-board";
import type { PromptKind } from "../../streams/feeds/prompts";
import type { QueryState } from "../../streams/feeds/query";
import type { StoragePort } from "../../streams/ports";
import type { Call, InputOf, ResponseOf } from "../protocol/call";

import type { Preferences } from "./preferences";
import type { Stores } from "./stores";

/** What `useCommand` needs. */
export interface Commands {
  /** Completes with no value if the login changes before the reply arrives. */
  readonly command: <C extends Call>(
    call: C,
    input: InputOf<C>,
    intent?: Intent,
  ) => Observable<ResponseOf<C>>;
  /** The results of keyed commands that committed, but whose replies were lost. */
  readonly recover: <C extends Call>(call: C) => Observable<ResponseOf<C>>;
}

/** The running client as its views see it: stores to read, and things to do. */
export interface Runtime extends Commands {
  readonly stores: Stores;
  readonly tabStorage: StoragePort;
  readonly deviceStorage: StoragePort;
  /** Connects, with the tab's stored login if it has one. Unsubscribing stops everything. */
  readonly start: () => Subscription;
  /** Replaces the current login. Before `start` it only stores the token. */
  readonly signIn: (token: string) => void;
  /** Empties the stores at once, then tells the server. With `expired`, the page says that it has. */
  readonly signOut: (how?: { readonly expired: boolean }) => void;
  /** Puts a question to the user. Only one is open at a time. */
  readonly prompt: (kind: PromptKind) => void;
  readonly answerPrompt: (agreed: boolean) => void;
  /** Polls everything now. */
  readonly refresh: () => void;
  readonly actOnNotices: (action: NoticeAction) => void;
  readonly setPreferences: (change: Partial<Preferences>) => void;
  /** The `chat` store follows the room while this is on, and is empty while it is off. */
  readonly watchChat: (on: boolean) => void;
  readonly changeFavourite: (change: FavouriteChange) => void;
  /** Starts again whenever the login changes: with no data, unless the call is open to anyone. */
  readonly query: <C extends Call>(
    call: C,
    input: InputOf<C>,
    retries$?: Observable<unknown>,
  ) => Observable<QueryState<ResponseOf<C>>>;
  /** The state in which that query would start. It asks for nothing. */
  readonly peek: <C extends Call>(call: C, input: InputOf<C>) => QueryState<ResponseOf<C>>;
}

/** What views need of it. */
export type RunningClient = Omit<Runtime, "start">;
