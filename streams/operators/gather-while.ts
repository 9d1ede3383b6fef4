import {
  audit,
  buffer,
  connect,
  filter,
  merge,
  type Observable,
  of,
  type OperatorFunction,
  type SchedulerLike,
  timer,
} from "rxjs";

/**
 * Holds a value of which `moreFollows`, and passes all that it holds, in order, with the next value
 * of which it does not, after `maxMs`, or on completion. An error or teardown drops what is held.
 */
export function gatherWhile<T>(
  moreFollows: (value: T) => boolean,
  maxMs: number,
  scheduler: SchedulerLike,
): OperatorFunction<T, T[]> {
  return connect((values$) => {
    const last$ = values$.pipe(filter((value) => !moreFollows(value)));
    const wait = (value: T): Observable<unknown> =>
      moreFollows(value) ? merge(last$, timer(maxMs, scheduler)) : of(null);
    return values$.pipe(
      buffer(values$.pipe(audit(wait))),
      filter((held) => held.length > 0),
    );
  });
}
