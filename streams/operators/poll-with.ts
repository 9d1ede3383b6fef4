import {
  catchError,
  defer,
  EMPTY,
  filter,
  type Observable,
  type OperatorFunction,
  switchMap,
  tap,
} from "rxjs";

/** An `urgent` tick replaces a request in flight, which may hang. A `routine` one yields to it. */
export type PollTick = "routine" | "urgent";

/**
 * Makes a request for each tick, never two at once. A failed request is dropped and the next tick
 * tries again, so the stream never fails. Teardown aborts the request in flight.
 */
export function pollWith<T>(request: () => Observable<T>): OperatorFunction<PollTick, T> {
  return (ticks$) =>
    defer(() => {
      let waiting = false;
      const settle = (): void => {
        waiting = false;
      };

      return ticks$.pipe(
        filter((tick) => tick === "urgent" || !waiting),
        switchMap(() => {
          waiting = true;
          return defer(request).pipe(
            tap({ next: settle, error: settle, complete: settle }),
            catchError(() => EMPTY),
          );
        }),
      );
    });
}
