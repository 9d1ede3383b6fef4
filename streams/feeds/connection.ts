import {
  catchError,
  defer,
  EMPTY,
  endWith,
  filter,
  merge,
  type Observable,
  repeat,
  takeUntil,
  tap,
  timeout,
} from "rxjs";
import { HEARTBEAT_MS, type SocketAuth } from "../../src/protocol/live/socket";
import { backoff, type BackoffSources } from "../operators/backoff";
import type { Ports, SocketSignal } from "../ports";

/** The server speaks on connect, so a connection that stays mute this long never came up. */
const CONNECT_TIMEOUT_MS = 8_000;
/** Two and a half heartbeats. */
const SILENCE_MS = 25_000;
/** A heartbeat was due by then. */
const OVERDUE_MS = HEARTBEAT_MS + 2_000;
/** A connection must last this long to reset the backoff, or a flapping one would spin. */
const STABLE_MS = 5_000;

export type ConnectionSignal = SocketSignal | { readonly kind: "closed" };

interface ConnectionSources extends BackoffSources, Pick<Ports, "socket" | "page"> {
  /** Read at each attempt, so that it resumes from the current cursor. */
  readonly auth: () => SocketAuth;
}

/**
 * One socket at a time, for as long as it is subscribed. However a connection ends (drop, refusal,
 * silence, a change of network), `closed` is emitted and another is opened after a backoff.
 */
export function connectionFeed(sources: ConnectionSources): Observable<ConnectionSignal> {
  const { socket, page, scheduler, auth } = sources;

  return defer(() => {
    let failures = 0;
    let upSinceMs: number | undefined;
    let heardAtMs = 0;

    // A locked phone's timers stand still while its socket dies, so the silence is judged on waking.
    const doubts$ = merge(
      page.networkChanges$,
      sources.nudges$.pipe(filter(() => scheduler.now() - heardAtMs > OVERDUE_MS)),
    ).pipe(tap(() => (failures = 0)));

    const whenToRetry = (): Observable<unknown> => {
      const wasStable = upSinceMs !== undefined && scheduler.now() - upSinceMs >= STABLE_MS;
      failures = wasStable ? 1 : failures + 1;
      upSinceMs = undefined;
      return backoff(failures, sources);
    };

    return defer(() => {
      heardAtMs = scheduler.now();
      return socket.open(auth());
    }).pipe(
      tap(() => {
        heardAtMs = scheduler.now();
        upSinceMs ??= heardAtMs;
      }),
      timeout({ first: CONNECT_TIMEOUT_MS, each: SILENCE_MS, scheduler }),
      takeUntil(doubts$),
      catchError(() => EMPTY),
      endWith({ kind: "closed" } as const),
      repeat({ delay: whenToRetry }),
    );
  });
}
