import { type MonoTypeOperatorFunction, type Observable, race, retry, take, timer } from "rxjs";
import type { Ports } from "../ports";

const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 5_000;

export interface BackoffSources extends Pick<Ports, "scheduler" | "random"> {
  /** Cuts a wait short. */
  readonly nudges$: Observable<unknown>;
}

/** Emits once when try number `attempt` is due. The wait doubles up to 5 s, less up to half. */
export function backoff(attempt: number, sources: BackoffSources): Observable<unknown> {
  const ceilingMs = Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), MAX_DELAY_MS);
  const delayMs = Math.round(ceilingMs * (1 - sources.random() / 2));
  return race(timer(delayMs, sources.scheduler), sources.nudges$).pipe(take(1));
}

/** Resubscribes after every failure, with backoff, until teardown. */
export function keepTrying<T>(sources: BackoffSources): MonoTypeOperatorFunction<T> {
  return retry({ delay: (_error, attempt) => backoff(attempt, sources) });
}
