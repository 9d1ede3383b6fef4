import { type MonoTypeOperatorFunction, type SchedulerLike, throttleTime } from "rxjs";

export const PAINT_INTERVAL_MS = 100;

/**
 * Passes a value at once when the stream has been quiet, and the newest one every 100 ms under
 * load. It skips values, so fold before it. It runs on timers, not animation frames, and so keeps
 * flushing in a hidden tab. Teardown drops a value that is waiting.
 */
export function paintGate<T>(scheduler: SchedulerLike): MonoTypeOperatorFunction<T> {
  return throttleTime(PAINT_INTERVAL_MS, scheduler, { leading: true, trailing: true });
}
