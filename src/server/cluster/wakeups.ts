import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import type { LiveEvent } from "../../protocol/events";
import type { Channel } from "../db/database";
import type { Vault } from "../vault/vault";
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

/** A node with more than a few events to tell is busy: it sends only hints, and then rests. */
const FEW_EVENTS = 4;
const REST_MS = 10;

/** A NOTIFY payload must stay under 8,000 bytes, and no hint is over 60. */
const MAX_PAYLOAD_BYTES = 7_900;
const HINTS_PER_PAYLOAD = 125;
/** Marks a word of a payload that holds events. They are encrypted, since anyone may listen or send. */
const EVENTS = "events:";

/** Delivers events and hints on this node at once, and to other nodes coalesced. */
export class Wakeups {
  private readonly node = randomUUID();
  private readonly listeners: ((hint: Hint) => void)[] = [];
  private readonly logListeners: ((logged: Logged) => void)[] = [];
  private readonly outbox = new Set<Hint>();
  private unsent: Logged[] = [];
  private sending = false;

  constructor(
    private readonly channel: Channel | undefined,
    private readonly vault: Vault,
    private readonly log: FastifyBaseLogger,
  ) {
    channel?.listen((payload) => {
      const [node, ...words] = payload.split(" ");
      if (node === this.node) return;
      const events = words[0]?.startsWith(EVENTS) ? words.shift() : undefined;
      this.deliver(words as Hint[], events ? this.open(events) : []);
    });
  }

  listen(listener: (hint: Hint) => void): void {
    this.listeners.push(listener);
  }

  /** Hears this node's events, and those of a node that is not busy. Others come as `member:` hints. */
  listenToLog(listener: (logged: Logged) => void): void {
    this.logListeners.push(listener);
  }

  /** Call it after commit: inside the transaction, NOTIFY would make all commits queue. */
  send(hints: ReadonlySet<Hint>, logged: readonly Logged[] = []): void {
    this.deliver(hints, logged);
    if (!this.channel) return;
    for (const event of logged) this.unsent.push(event);
    if (this.unsent.length > FEW_EVENTS) this.hintAtUnsent();
    // One node is enough for a job.
    for (const hint of hints) if (!hint.startsWith("job:")) this.outbox.add(hint);
    if (!this.sending) void this.drain(this.channel);
  }

  private deliver(hints: Iterable<Hint>, logged: readonly Logged[]): void {
    for (const event of logged) for (const listener of this.logListeners) listener(event);
    for (const hint of hints) for (const listener of this.listeners) listener(hint);
  }

  private open(word: string): Logged[] {
    try {
      return JSON.parse(this.vault.decrypt(word.slice(EVENTS.length))) as Logged[];
    } catch (err) {
      this.log.warn({ err }, "A wake-up could not be read");
      return [];
    }
  }

  private hintAtUnsent(): void {
    for (const { memberId } of this.unsent.splice(0)) this.outbox.add(`member:${memberId}`);
  }

  private nextPayload(): string[] {
    const hints = takeSome(this.outbox, HINTS_PER_PAYLOAD);
    if (this.unsent.length === 0) return hints;
    const words = [EVENTS + this.vault.encrypt(JSON.stringify(this.unsent)), ...hints];
    if (words.join(" ").length > MAX_PAYLOAD_BYTES) {
      this.hintAtUnsent();
      return hints;
    }
    this.unsent = [];
    return words;
  }

  /** One NOTIFY at a time. What gathers meanwhile shares the next. */
  private async drain(channel: Channel): Promise<void> {
    this.sending = true;
    while (this.outbox.size + this.unsent.length > 0) {
      const words = this.nextPayload();
      await channel
        .send([this.node, ...words].join(" "))
        .catch((err: unknown) => this.log.warn({ err }, "A wake-up was lost"));
      if (words.length > FEW_EVENTS && words.length < HINTS_PER_PAYLOAD) await sleep(REST_MS);
    }
    this.sending = false;
  }
}
