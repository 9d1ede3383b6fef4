import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import type { LiveEvent } from "../../protocol/events";
import type { Channel } from "../db/database";
import { takeSome } from "./take-some";

/** Says where to look, never what happened. Losing one only delays things until the next sweep. */
export type Hint =
  | `member:${string}`
  | `login:${string}`
  | `rejoin:${string}`
  | `topic:${string}`
  | `stale:${string}`
  | `inspect:${string}`
  | `watch:${string}`
  | `job:${string}`
  | "chat"
  | "leaderboards"
  | "installation";

/** An event as its member's log holds it. */
export interface Logged {
  readonly memberId: string;
  readonly epoch: string;
  readonly event: LiveEvent;
}

/** After a payload that was not full. Without it a busy node would send one for each commit. */
const REST_MS = 10;

/** A NOTIFY payload must stay under 8,000 bytes, and no hint is over 60. */
const HINTS_PER_PAYLOAD = 125;

/** Delivers hints on this node at once, and to other nodes coalesced. */
export class Wakeups {
  private readonly node = randomUUID();
  private readonly listeners: ((hint: Hint) => void)[] = [];
  private readonly logListeners: ((logged: Logged) => void)[] = [];
  private readonly outbox = new Set<Hint>();
  private sending = false;

  constructor(
    private readonly channel: Channel | undefined,
    private readonly log: FastifyBaseLogger,
  ) {
    channel?.listen((payload) => {
      const [node, ...hints] = payload.split(" ");
      if (node !== this.node) this.deliver(hints as Hint[]);
    });
  }

  listen(listener: (hint: Hint) => void): void {
    this.listeners.push(listener);
  }

  /** Hears the events that this node commits. Other nodes get a `member:` hint for each. */
  listenToLog(listener: (logged: Logged) => void): void {
    this.logListeners.push(listener);
  }

  /** Call it after commit: inside the transaction, NOTIFY would make all commits queue. */
  send(hints: ReadonlySet<Hint>, logged: readonly Logged[] = []): void {
    for (const event of logged) for (const listener of this.logListeners) listener(event);
    this.deliver(hints);
    if (!this.channel) return;
    for (const { memberId } of logged) this.outbox.add(`member:${memberId}`);
    // One node is enough for a job.
    for (const hint of hints) if (!hint.startsWith("job:")) this.outbox.add(hint);
    if (!this.sending) void this.drain(this.channel);
  }

  private deliver(hints: Iterable<Hint>): void {
    for (const hint of hints) for (const listener of this.listeners) listener(hint);
  }

  /** One NOTIFY at a time. Hints that gather meanwhile share the next. */
  private async drain(channel: Channel): Promise<void> {
    this.sending = true;
    while (this.outbox.size > 0) {
      const hints = takeSome(this.outbox, HINTS_PER_PAYLOAD);
      await channel
        .send([this.node, ...hints].join(" "))
        .catch((err: unknown) => this.log.warn({ err }, "A wake-up was lost"));
      if (hints.length < HINTS_PER_PAYLOAD) await sleep(REST_MS);
    }
    this.sending = false;
  }
}
