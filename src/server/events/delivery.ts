import { setTimeout as sleep } from "node:timers/promises";
import { canResume, type Cursor } from "../../protocol/live/socket";
import type { Services } from "../services";
import { continuesFrom, type LogPage, readLogs } from "./event-log";
import type { Peer } from "./peer";
import { takeSome } from "../cluster/take-some";
import type { Logged } from "../cluster/wakeups";

const READERS_PER_QUERY = 100;
/** After a batch a reader rests this long, which is what gathers a burst into batches. */
const REST_MS = 25;
const RETRY_MS = 1_000;
/** A sweep reads for a few sockets at a time, so that no event waits behind all of their heartbeats. */
const SWEEP_STEPS = 200;
const SWEEP_STEP_MS = 25;
const LEAST_PER_STEP = 5;

interface Reader {
  readonly peer: Peer;
  readonly memberId: string;
  /** Unknown at first for a socket that starts at the head. */
  cursor: Cursor | undefined;
  isNew: boolean;
  owesHeartbeat: boolean;
  /** Set while the reader rests. */
  rest: { wokenMeanwhile: boolean } | undefined;
}

/**
 * Sends each socket what lies past its cursor. First connect, resume and live delivery are all
 * this one loop. The log is the only buffer: a slow reader is simply not read for.
 */
export class Delivery {
  private readonly byMember = new Map<string, Set<Reader>>();
  private readonly due = new Set<Reader>();
  private running = false;

  constructor(private readonly services: Pick<Services, "db" | "log">) {}

  /** Starts delivering to a socket, and returns how to stop. */
  add(peer: Peer, memberId: string, cursor: Cursor | undefined): () => void {
    const reader = { peer, memberId, cursor, isNew: true, owesHeartbeat: true, rest: undefined };
    const readers = this.byMember.get(memberId) ?? new Set();
    this.byMember.set(memberId, readers.add(reader));
    this.schedule(reader);

    return () => {
      this.due.delete(reader);
      readers.delete(reader);
      if (readers.size === 0) this.byMember.delete(memberId);
    };
  }

  wake(memberId: string): void {
    for (const reader of this.byMember.get(memberId) ?? []) this.schedule(reader);
  }

  /** Sends a committed event at once to each socket that it is the next for. The others read it. */
  offer({ memberId, epoch, event }: Logged): void {
    for (const reader of this.byMember.get(memberId) ?? []) {
      const { cursor, isNew, rest } = reader;
      if (isNew || rest || cursor?.epoch !== epoch || cursor.seq + 1 !== event.seq)
        this.schedule(reader);
      else this.deliver(reader, { epoch, head: event.seq, events: [event] });
    }
  }

  /** Reads for every socket within 5 s, and sends each a message even if it has nothing new. */
  async sweep(): Promise<void> {
    const unswept = [...this.byMember.values()].flatMap((readers) => [...readers]);
    const perStep = Math.max(LEAST_PER_STEP, Math.ceil(unswept.length / SWEEP_STEPS));
    for (;;) {
      for (const reader of unswept.splice(0, perStep)) {
        reader.owesHeartbeat = true;
        this.schedule(reader);
      }
      if (unswept.length === 0) return;
      await sleep(SWEEP_STEP_MS, undefined, { ref: false });
    }
  }

  private schedule(reader: Reader): void {
    if (!this.byMember.get(reader.memberId)?.has(reader)) return;
    if (reader.rest) reader.rest.wokenMeanwhile = true;
    else this.due.add(reader);
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.due.size > 0) {
      const readers = takeSome(this.due, READERS_PER_QUERY);
      const cursors = readers.map(({ cursor }) => cursor);
      const queries = readers.map(({ memberId, cursor }) => ({
        memberId,
        after: cursor?.seq ?? null,
      }));
      try {
        const pages = await readLogs(this.services.db, queries);
        for (const [index, reader] of readers.entries()) {
          const page = pages[index];
          // An offer may have moved the cursor meanwhile, and the page then begins too early.
          if (page && reader.cursor === cursors[index]) this.deliver(reader, page);
          else this.schedule(reader);
        }
      } catch (err) {
        this.services.log.warn({ err }, "The event log could not be read");
        await sleep(RETRY_MS, undefined, { ref: false });
        for (const reader of readers) this.schedule(reader);
      }
    }
    this.running = false;
  }

  private deliver(reader: Reader, page: LogPage): void {
    const { epoch, head } = page;
    const newest = { epoch, seq: head };
    const from = reader.cursor ?? newest;
    // A running reader may fall any distance behind. Only a returning one is held to the limit.
    const resumes = reader.isNew ? canResume(from, newest) : from.epoch === epoch;
    const follows = resumes && continuesFrom(from.seq, page);
    const events = follows ? page.events : [];

    if (!follows) reader.peer.send("resync", { epoch, head });
    if (events.length > 0 || reader.owesHeartbeat)
      reader.peer.send("events", { epoch, head, events });
    reader.cursor = follows ? { epoch, seq: from.seq + events.length } : newest;
    reader.isNew = reader.owesHeartbeat = false;
    if (events.length > 0) this.rest(reader, reader.cursor.seq < head);
  }

  private rest(reader: Reader, hasMore: boolean): void {
    const rest = (reader.rest = { wokenMeanwhile: this.due.delete(reader) || hasMore });
    const timer = setTimeout(() => {
      if (reader.peer.congested && this.byMember.get(reader.memberId)?.has(reader)) {
        timer.refresh();
        return;
      }
      reader.rest = undefined;
      if (rest.wokenMeanwhile) this.schedule(reader);
    }, REST_MS);
  }
}
