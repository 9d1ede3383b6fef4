import {
  filter,
  interval,
  map,
  merge,
  type Observable,
  type SchedulerLike,
  switchMap,
  timeInterval,
  timer,
} from "rxjs";
import type { PollTick } from "../operators/poll-with";

export const POLL_WHILE_UP_MS = 60_000;
export const POLL_WHILE_DOWN_MS = 5_000;
/** Long enough for a first reconnect to make the poll needless. */
const FIRST_POLL_WHILE_DOWN_MS = 1_000;

interface TickSources {
  readonly socketUp$: Observable<boolean>;
  readonly nudges$: Observable<unknown>;
  readonly scheduler: SchedulerLike;
}

/** When to poll: rarely while the socket is up, often while it is not, and at once on a nudge. */
export function pollTicks({ socketUp$, nudges$, scheduler }: TickSources): Observable<PollTick> {
  const routine$ = socketUp$.pipe(
    switchMap((up) =>
      up
        ? interval(POLL_WHILE_UP_MS, scheduler)
        : timer(FIRST_POLL_WHILE_DOWN_MS, POLL_WHILE_DOWN_MS, scheduler),
    ),
  );
  return merge(
    routine$.pipe(map((): PollTick => "routine")),
    nudges$.pipe(map((): PollTick => "urgent")),
  );
}

const PULSE_MS = 2_000;
const STALL_MS = 10_000;

/** Emits when timers have stood still, as in a laptop's sleep, which no page event announces. */
export function stalls(scheduler: SchedulerLike): Observable<unknown> {
  return interval(PULSE_MS, scheduler).pipe(
    timeInterval(scheduler),
    filter((pulse) => pulse.interval > STALL_MS),
  );
}
