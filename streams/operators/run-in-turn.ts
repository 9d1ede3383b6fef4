import { concatMap, defer, filter, type Observable, type OperatorFunction } from "rxjs";

/**
 * Runs `work` for each trigger, one run at a time. Triggers that arrive during a run share one
 * further run, so the last run always starts after the last trigger. An error in `work` passes on.
 */
export function runInTurn<T>(work: () => Observable<T>): OperatorFunction<unknown, T> {
  return (triggers$) =>
    defer(() => {
      let queued = false;
      return triggers$.pipe(
        filter(() => {
          const isFirst = !queued;
          queued = true;
          return isFirst;
        }),
        concatMap(() => {
          queued = false;
          return work();
        }),
      );
    });
}
