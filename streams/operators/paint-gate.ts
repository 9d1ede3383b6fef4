import { interval, type Observable, type SchedulerLike, share, throttle } from "rxjs";

export const PAINT_INTERVAL_MS = 100;

/**
 * Passes a value at once when the stream has been quiet, and the newest one every 100 ms under
 * load. It skips values, so fold before it. Streams that go through the same gate keep one beat, and
 * so cost one render and one frame together. It runs on timers, not animation frames, and so keeps
 * flushing in a hidden tab. Teardown drops a value that is waiting.
 */
export function paintGate(scheduler: SchedulerLike): <T>(source$: Observable<T>) => Observable<T> {
  const beats$ = interval(PAINT_INTERVAL_MS, scheduler).pipe(share());
  return (source$) => source$.pipe(throttle(() => beats$, { leading: true, trailing: true }));
}
