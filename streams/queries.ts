import {
  defer,
  distinctUntilChanged,
  filter,
  finalize,
  map,
  merge,
  NEVER,
  type Observable,
  type SchedulerLike,
  shareReplay,
  skip,
  Subject,
  type Subscription,
  tap,
} from "rxjs";
import { type Call, callName, type InputOf, type ResponseOf } from "../src/protocol/call";
import { type Revisions, revisionOf } from "../src/protocol/content/revisions";
import { causesOf, changesOf } from "../src/protocol/live/staleness";
import { isForAnyone } from "../src/protocol/roles";
import { LOADING, queryFeed, type QueryState } from "./feeds/query";
import { stalenessOf, type StalenessSources } from "./feeds/staleness";
import type { HttpPort } from "./ports";

/** How many answers are kept for readers who may come back. */
export const MAX_KEPT = 50;
/** A reader who joins others has an answer that is older than this loaded again. */
export const FRESH_MS = 2_000;

/** The least time between two reloads that changes ask for. Under a second, so progress shows within one. */
const PACE_MS = 750;
/** A large team, a leaderboard and the books change all the time, and are the dearest to read. */
const SLOW_PACE_MS = 3_000;

export interface QueriesSources extends StalenessSources {
  readonly http: HttpPort;
  /** Each call of this page's that has changed something. */
  readonly writes$: Observable<Call>;
  /** Replays. */
  readonly revisions$: Observable<Revisions>;
  /** Whatever was loaded before may be wrong, or of another epoch. */
  readonly reloads$: Observable<unknown>;
  readonly recoveries$: Observable<unknown>;
  readonly scheduler: SchedulerLike;
}

/** Every read of one login. */
export interface Queries {
  /** Readers of the same call and input share one request, which the last to leave aborts. */
  read<C extends Call>(
    call: C,
    input: InputOf<C>,
    retries$?: Observable<unknown>,
  ): Observable<QueryState<ResponseOf<C>>>;
  /** What a reader would be shown first. */
  peek<C extends Call>(call: C, input: InputOf<C>): QueryState<ResponseOf<C>>;
  /** Starts forgetting kept answers when they are known to be wrong. */
  connect(): Subscription;
}

interface Entry {
  readonly call: Call;
  state: QueryState<unknown>;
  /** Set while it has readers. */
  open?: { readonly state$: Observable<QueryState<unknown>>; readonly reloads$: Subject<void> };
}

const keyOf = (call: Call, input: object): string =>
  JSON.stringify([callName(call), call.staleOn, input]);

export function createQueries(sources: QueriesSources): Queries {
  const { http, writes$, revisions$, scheduler } = sources;
  /** Those with no readers are in the order in which they lost them. */
  const entries = new Map<string, Entry>();
  const kept = (): [string, Entry][] => [...entries].filter(([, { open }]) => !open);

  function feedOf(call: Call, input: object, start: Entry["state"], asked$: Observable<unknown>) {
    const { content, heavy } = call;
    const causes = causesOf(call);
    const edits$ = content
      ? revisions$.pipe(
          map((revisions) => revisionOf(revisions, content)),
          distinctUntilChanged(),
          skip(1),
        )
      : NEVER;
    const ownChanges$ = writes$.pipe(
      filter((write) => changesOf(write).some((subject) => causes.includes(subject))),
    );
    return queryFeed(() => http.call(call, input), {
      ...sources,
      start,
      changes$: merge(edits$, stalenessOf(call, sources)),
      reloads$: merge(sources.reloads$, ownChanges$, asked$),
      paceMs:
        (heavy && causes.includes("team")) ||
        causes.includes("leaderboards") ||
        causes.includes("books")
          ? SLOW_PACE_MS
          : PACE_MS,
    });
  }

  function close(key: string, entry: Entry): void {
    const { call, state } = entry;
    entries.delete(key);
    if (state.data === undefined || call.file || call.unkept) return;
    entries.set(key, { call, state: { ...state, error: undefined, loading: true } });
    for (const [oldest] of kept().slice(0, -MAX_KEPT)) entries.delete(oldest);
  }

  function join(call: Call, input: object): NonNullable<Entry["open"]> {
    const key = keyOf(call, input);
    const entry = entries.get(key) ?? { call, state: LOADING };
    entries.set(key, entry);
    if (entry.open) {
      const { loading, answeredAtMs = -Infinity } = entry.state;
      if (!loading && scheduler.now() - answeredAtMs > FRESH_MS) entry.open.reloads$.next();
      return entry.open;
    }

    const reloads$ = new Subject<void>();
    const state$ = feedOf(call, input, entry.state, reloads$).pipe(
      tap((state) => (entry.state = state)),
      finalize(() => close(key, entry)),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    return (entry.open = { state$, reloads$ });
  }

  return {
    read: <C extends Call>(call: C, input: InputOf<C>, retries$: Observable<unknown> = NEVER) =>
      defer(() => {
        const { state$, reloads$ } = join(call, input);
        const retrying = retries$.subscribe(() => reloads$.next());
        return state$.pipe(finalize(() => retrying.unsubscribe()));
      }) as Observable<QueryState<ResponseOf<C>>>,

    peek: <C extends Call>(call: C, input: InputOf<C>) =>
      (entries.get(keyOf(call, input))?.state ?? LOADING) as QueryState<ResponseOf<C>>,

    // After a write, a page that opened on an earlier answer would seem to have undone it.
    connect: () =>
      merge(writes$, sources.reloads$.pipe(map(() => undefined))).subscribe((write) => {
        for (const [key, { call }] of kept())
          if (!write || !isForAnyone(call.access)) entries.delete(key);
      }),
  };
}
