import {
  BehaviorSubject,
  distinctUntilChanged,
  of,
  map,
  type Observable,
  ReplaySubject,
  startWith,
  Subject,
  Subscription,
  switchMap,
  tap,
} from "rxjs";
import { NO_ROOM } from "../streams/feeds/chat";
import { contractsFeed } from "../streams/feeds/contracts";
import { type FavouriteChange, favouritesFeed } from "../streams/feeds/favourites";
import { badgesFeed, walletFeed } from "../streams/feeds/member-state";
import { EMPTY_BOARD, type NoticeAction, noticeBoardFeed } from "../streams/feeds/notice-board";
import { raisedNotices } from "../streams/feeds/notices";
import { createPrompts } from "../streams/feeds/prompts";
import { salaryFeed, unlessMuted } from "../streams/feeds/salary";
import { paintGate } from "../streams/operators/paint-gate";
import type { Ports } from "../streams/ports";
import { createSession, type Session } from "../streams/session";
import { endLogin, sessionCalls } from "../streams/session-calls";
import type { Revisions } from "./protocol/content/revisions";
import { type Preferences, preferencesFeed } from "./stores/preferences";
import type { Runtime } from "./stores/runtime-api";
import { UNTIL_LOGOUT } from "./stores/saved";
import { savedNotices } from "./stores/saved-notices";
import type { Store } from "./stores/store";
import { createStores, type Login, type Stores } from "./stores/stores";

export const TOKEN_KEY = "token";

interface Credentials {
  readonly token?: string | undefined;
  readonly expired?: boolean;
}

/** Feeds the stores that belong to one session, and empties them when it is unsubscribed. */
function followSession(
  session: Session,
  stores: Stores,
  ports: Ports,
  noticeActions$: Observable<NoticeAction>,
  agentPolicy$: Observable<boolean>,
): Subscription {
  const following = new Subscription();
  const gate = paintGate(ports.scheduler);
  const follow = <T extends object>(store: Store<T>, feed$: Observable<T>): void => {
    following.add(store.follow(feed$.pipe(gate)));
  };

  const history = savedNotices(ports.tabStorage);
  const raised$ = raisedNotices(session.log$, ports).pipe(
    unlessMuted(() => stores.preferences.state.salaryMuted),
  );
  const board$ = noticeBoardFeed(raised$, noticeActions$, history.load() ?? EMPTY_BOARD);

  follow(stores.wallet, walletFeed(session.sources));
  follow(stores.badges, badgesFeed(session.sources));
  follow(stores.contracts, contractsFeed(session.sources, agentPolicy$));
  follow(stores.salary, salaryFeed(session.sources));
  follow(stores.team, session.topic$("team"));
  following.add(stores.link.follow(session.link$));
  following.add(stores.notices.follow(board$.pipe(gate, tap(history.save))));
  return following;
}

function loginFeed(session: Session, { token, expired = false }: Credentials): Observable<Login> {
  return session.member$.pipe(
    map((member): Login => ({ status: "signedIn", member, expired: false })),
    startWith<Login>({
      status: token === undefined ? "visitor" : "loading",
      member: null,
      expired,
    }),
  );
}

/** Wires streams to stores. Nothing runs until `start`. */
export function createRuntime(ports: Ports): Runtime {
  const { tabStorage, scheduler } = ports;
  const stores = createStores();
  const sessions$ = new ReplaySubject<Session>(1);
  const agentPolicy$ = new ReplaySubject<boolean>(1);
  const revisions$ = new ReplaySubject<Revisions>(1);
  const prompts = createPrompts();
  const refreshes$ = new Subject<void>();
  const noticeActions$ = new Subject<NoticeAction>();
  const preferenceChanges$ = new Subject<Partial<Preferences>>();
  const favouriteChanges$ = new Subject<FavouriteChange>();
  const watchingChat$ = new BehaviorSubject(false);
  let running: Subscription | undefined;
  let active: { token: string | undefined; lifetime: Subscription } | undefined;

  function begin(credentials: Credentials): void {
    const { token } = credentials;
    active?.lifetime.unsubscribe();
    if (token !== tabStorage.get(TOKEN_KEY)) savedNotices(tabStorage).forget();
    if (token === undefined) tabStorage.remove(TOKEN_KEY);
    else tabStorage.set(TOKEN_KEY, token);
    if (!running) return;

    const session = createSession(ports, token, refreshes$, revisions$);
    const lifetime = followSession(session, stores, ports, noticeActions$, agentPolicy$);
    active = { token, lifetime };
    lifetime.add(stores.login.follow(loginFeed(session, credentials)));
    lifetime.add(stores.prompt.follow(prompts.open$));
    lifetime.add(session.ended$.subscribe(() => begin({ expired: true })));
    if (token !== undefined) {
      const favourites$ = favouritesFeed({ ...ports, ...session, changes$: favouriteChanges$ });
      lifetime.add(stores.favourites.follow(favourites$));
      const room$ = watchingChat$.pipe(
        distinctUntilChanged(),
        switchMap((on) => (on ? session.room$.pipe(paintGate(scheduler)) : of(NO_ROOM))),
      );
      lifetime.add(stores.chat.follow(room$));
    }
    sessions$.next(session);
    lifetime.add(session.connect());
  }

  return {
    stores,
    tabStorage,
    ...sessionCalls(sessions$, ports, prompts),
    prompt: prompts.ask,
    answerPrompt: prompts.answer,
    deviceStorage: ports.deviceStorage,

    start() {
      const publicTopic = <T extends "winners" | "status">(topic: T) =>
        sessions$.pipe(
          switchMap((session) => session.topic$(topic)),
          paintGate(scheduler),
        );

      running = new Subscription(() => {
        active?.lifetime.unsubscribe();
        running = undefined;
      });
      running.add(
        stores.preferences.follow(preferencesFeed(preferenceChanges$, ports.deviceStorage)),
      );
      running.add(stores.winners.follow(publicTopic("winners")));
      const status$ = publicTopic("status").pipe(
        tap(({ info }) => agentPolicy$.next(info.whitelabel.AGENTPOLICY3)),
        tap(({ revisions }) => revisions$.next(revisions)),
      );
      running.add(stores.status.follow(status$));
      begin({ token: tabStorage.get(TOKEN_KEY) });
      return running;
    },

    signIn(token) {
      begin({ token });
    },

    signOut(how = { expired: false }) {
      const token = active?.token;
      if (!how.expired) for (const key of Object.values(UNTIL_LOGOUT)) tabStorage.remove(key);
      begin(how);
      if (token !== undefined) running?.add(endLogin(token, ports).subscribe());
    },

    refresh: () => refreshes$.next(),
    actOnNotices: (action) => noticeActions$.next(action),
    setPreferences: (change) => preferenceChanges$.next(change),
    watchChat: (on) => watchingChat$.next(on),
    changeFavourite: (change) => favouriteChanges$.next(change),
  };
}
