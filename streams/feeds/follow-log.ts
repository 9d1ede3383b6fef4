import {
  catchError,
  defer,
  map,
  merge,
  type Observable,
  of,
  Subject,
  takeWhile,
  tap,
  throwError,
} from "rxjs";
import { getEvents } from "../../src/protocol/live/calls";
import { hasCode } from "../../src/protocol/errors";
import { type Carried, carriedBy, type LiveEvent, readEvent } from "../../src/protocol/events";
import type { Batch, Cursor } from "../../src/protocol/live/socket";
import { type PollTick, pollWith } from "../operators/poll-with";
import type { HttpPort, Report } from "../ports";
import { EventOrder, isNumbered, type Numbered } from "./event-order";

/** What one batch, pushed or fetched, did to the reader's place. It may hold no events. */
export interface LogStep {
  readonly cursor: Cursor;
  readonly events: readonly LiveEvent[];
  /** The newest wallet and badges that the batch carried, even on an event that cannot be read. */
  readonly carried: Carried;
  /** Whether every event known to exist has now been seen. */
  readonly caughtUp: boolean;
  /** Whether an event could not be read, so that what else it changed must be polled for. */
  readonly skipped: boolean;
}

export interface LogSources {
  readonly pushed$: Observable<Batch>;
  readonly pollTicks$: Observable<PollTick>;
  readonly http: HttpPort;
  readonly report: Report;
}

/** `asked` is on a fetched batch: the place it was asked from, and the head known by then. */
interface Arrival {
  readonly batch: Batch;
  readonly asked?: { readonly seq: number; readonly head: number };
}

/** Whether a batch continues our log. A reply that skips what it was asked for never will. */
function continues(epoch: string, arrival: Arrival | undefined): arrival is Arrival {
  if (arrival?.batch.epoch !== epoch) return false;
  const { batch, asked } = arrival;
  if (!asked || batch.head <= asked.seq) return true;
  return batch.events.some((event) => isNumbered(event) && event.seq === asked.seq + 1);
}

function readEvents(released: readonly Numbered[], report: Report): LiveEvent[] {
  const events: LiveEvent[] = [];
  for (const raw of released) {
    const event = readEvent(raw);
    if (event) events.push(event);
    else report(`Event ${raw.seq} is malformed or unknown`, raw);
  }
  return events;
}

/**
 * Every event past `start`, once and in order, from the socket and from polls alike. A gap is
 * fetched. Completes when the log cannot be followed from here, and a new snapshot is needed.
 */
export function followLog(start: Cursor, sources: LogSources): Observable<LogStep> {
  const { pushed$, pollTicks$, http, report } = sources;
  const { epoch } = start;

  return defer(() => {
    const order = new EventOrder(start.seq);
    const gaps$ = new Subject<PollTick>();

    const fetchMissed = (): Observable<Arrival | undefined> => {
      const asked = { seq: order.seq, head: order.head };
      return http.call(getEvents, { epoch, after: asked.seq }).pipe(
        map((batch) => ({ batch, asked })),
        catchError((error: unknown) =>
          hasCode(error, "resync_required") ? of(undefined) : throwError(() => error),
        ),
      );
    };

    const advance = ({ batch, asked }: Arrival): LogStep & { missing: boolean } => {
      const numbered = batch.events.filter(isNumbered);
      if (numbered.length < batch.events.length) report("An event has no seq", batch.events);
      // The log itself has the last word on a head that only a socket message claimed.
      if (asked && batch.head < asked.head) order.forgetAhead();

      const released = order.accept(numbered, batch.head);
      const events = readEvents(released, report);
      const moreIsComing = !asked && released.length > 0 && !order.hasGap;
      return {
        cursor: { epoch, seq: order.seq },
        events,
        carried: carriedBy(released),
        caughtUp: !order.behind,
        skipped: events.length < released.length,
        missing: order.behind && !moreIsComing,
      };
    };

    return merge(
      merge(gaps$, pollTicks$).pipe(pollWith(fetchMissed)),
      pushed$.pipe(map((batch): Arrival => ({ batch }))),
    ).pipe(
      takeWhile((arrival) => continues(epoch, arrival)),
      map(advance),
      tap(({ missing }) => {
        if (missing) gaps$.next("routine");
      }),
    );
  });
}
