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
import { getSnapshot } from "../../src/protocol/calls/live";
import type { Snapshot } from "../../src/protocol/live";
import { backoff, type BackoffSources, keepTrying } from "../operators/backoff";
import { followLog, type LogSources, type LogStep } from "./follow-log";

/** Resyncs closer together than this wait for a backoff, so that a faulty server is not hammered. */
const CALM_MS = 2_000;

export type LogSignal =
  | { readonly kind: "loading" }
  | { readonly kind: "snapshot"; readonly snapshot: Snapshot }
  | { readonly kind: "step"; readonly step: LogStep };

interface MemberLogSources extends LogSources, BackoffSources {
  readonly resyncs$: Observable<unknown>;
}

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
        map((step): LogSignal => ({ kind: "step", step })),
        takeUntil(resyncs$),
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
