import { distinctUntilChanged, type MonoTypeOperatorFunction } from "rxjs";

/**
 * Passes a value only if its version is higher than the last one passed, so a late or repeated
 * report changes nothing. Versions compare within one epoch: start a new pipe for a new one.
 */
export function newestWins<T extends { version: number }>(): MonoTypeOperatorFunction<T> {
  return distinctUntilChanged((newest, next) => next.version <= newest.version);
}
