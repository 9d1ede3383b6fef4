import { defer, filter, map, type Observable } from "rxjs";
import * as z from "zod/mini";
import { eventSchema, raisesNotice } from "../../src/protocol/events";
import { count, time } from "../../src/protocol/fields";
import type { Cursor } from "../../src/protocol/live/socket";
import type { Ports } from "../ports";
import type { LogSignal } from "./member-log";

/** A catch-up that would raise more notices than this raises one summary instead. */
export const MAX_SEPARATE_NOTICES = 5;

const identified = { id: z.string(), epoch: z.string(), at: time };

export const noticeSchema = z.discriminatedUnion("kind", [
  z.object({ ...identified, kind: z.literal("event"), event: eventSchema }),
  // `count` is null after a resync, which skips events unseen.
  z.object({ ...identified, kind: z.literal("summary"), count: z.nullable(count) }),
]);
export type Notice = z.output<typeof noticeSchema>;

/** Holds notices back until the log has caught up, since only then is their number known. */
class NoticeQueue {
  private cursor: Cursor | undefined;
  private waiting: Notice[] = [];
  private count = 0;

  constructor(private readonly now: () => string) {}

  take(signal: LogSignal): Notice[] {
    if (signal.kind === "loading") return [];

    if (signal.kind === "snapshot") {
      const { epoch, seq } = signal.snapshot;
      const skippedEvents = !!this.cursor && (this.cursor.epoch !== epoch || this.cursor.seq < seq);
      this.cursor = { epoch, seq };
      const waiting = this.flush(this.cursor);
      return skippedEvents ? [this.summary(this.cursor, null)] : waiting;
    }

    const { cursor, events, caughtUp } = signal.step;
    this.cursor = cursor;
    for (const event of events.filter(raisesNotice)) {
      if (++this.count > MAX_SEPARATE_NOTICES) continue;
      const { epoch } = cursor;
      this.waiting.push({ id: `${epoch}:${event.seq}`, epoch, at: event.at, kind: "event", event });
    }
    return caughtUp ? this.flush(cursor) : [];
  }

  private flush(cursor: Cursor): Notice[] {
    const notices =
      this.count > MAX_SEPARATE_NOTICES ? [this.summary(cursor, this.count)] : this.waiting;
    this.waiting = [];
    this.count = 0;
    return notices;
  }

  private summary({ epoch, seq }: Cursor, total: number | null): Notice {
    return { id: `${epoch}:${seq}:summary`, epoch, at: this.now(), kind: "summary", count: total };
  }
}

/** What the member should be told, oldest first. The log's events come once, so notices do too. */
export function raisedNotices(
  log$: Observable<LogSignal>,
  { scheduler }: Pick<Ports, "scheduler">,
): Observable<readonly Notice[]> {
  return defer(() => {
    const queue = new NoticeQueue(() => new Date(scheduler.now()).toISOString());
    return log$.pipe(
      map((signal) => queue.take(signal)),
      filter((notices) => notices.length > 0),
    );
  });
}
