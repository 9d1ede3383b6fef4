import {
  concat,
  defer,
  map,
  type Observable,
  of,
  repeat,
  startWith,
  switchMap,
  takeUntil,
} from "rxjs";
import { getSnapshot } from "../../src/protocol/live/calls";
import { MAX_BATCH, type Snapshot } from "../../src/protocol/live/socket";
import { backoff, type BackoffSources, keepTrying } from "../operators/backoff";
import { gatherWhile } from "../operators/gather-while";
import { followLog, type LogSources, type LogStep } from "./follow-log";

/** Resyncs closer together than this wait for a backoff, so that a faulty server is not hammered. */
const CALM_MS = 2_000;
/** The longest that a backlog keeps the page from showing how far it has got. */
const BACKLOG_MS = 1_000;

export type LogSignal =
  | { readonly kind: "loading" }
  | { readonly kind: "snapshot"; readonly snapshot: Snapshot }
  | { readonly kind: "step"; readonly step: LogStep };

interface MemberLogSources extends LogSources, BackoffSources {
  readonly resyncs$: Observable<unknown>;
}

/** A full batch with more behind it: what it would paint is known to be out of date. */
const isBacklog = ({ events, caughtUp }: LogStep): boolean =>
  events.length >= MAX_BATCH && !caughtUp;

const joined = (before: LogStep, after: LogStep): LogStep => ({
  ...after,
  events: before.events.concat(after.events),
  carried: {
    wallet: after.carried.wallet ?? before.carried.wallet,
    badges: after.carried.badges ?? before.carried.badges,
  },
  skipped: before.skipped || after.skipped,
});

/** A snapshot, then the log from its cursor on; and the same again after every resync. */
export function memberLog(sources: MemberLogSources): Observable<LogSignal> {
  const { http, resyncs$, scheduler } = sources;

  const follow = (snapshot: Snapshot, isReload: boolean): Observable<LogSignal> => {
    // After a reload the socket is already running, and what it sent meanwhile has to be fetched.
    const pollTicks$ = isReload
      ? sources.pollTicks$.pipe(startWith("urgent" as const))
      : sources.pollTicks$;
    return concat(
      of<LogSignal>({ kind: "snapshot", snapshot }),
      followLog(snapshot, { ...sources, pollTicks$ }).pipe(
        takeUntil(resyncs$),
        gatherWhile(isBacklog, BACKLOG_MS, scheduler),
        map((steps): LogSignal => ({ kind: "step", step: steps.reduce(joined) })),
      ),
    );
  };

  return defer(() => {
    let lastResyncAtMs: number | undefined;
    let hasty = 0;

    const whenToReload = (): Observable<unknown> => {
      const nowMs = scheduler.now();
      hasty = lastResyncAtMs !== undefined && nowMs - lastResyncAtMs < CALM_MS ? hasty + 1 : 0;
      lastResyncAtMs = nowMs;
      return hasty === 0 ? of(0) : backoff(hasty, sources);
    };

    return defer(() => http.call(getSnapshot, {})).pipe(
      keepTrying(sources),
      switchMap((snapshot) => follow(snapshot, lastResyncAtMs !== undefined)),
      startWith<LogSignal>({ kind: "loading" }),
      repeat({ delay: whenToReload }),
    );
  });
}
