import { eventSchema, type EventType, type LiveEvent } from "../../protocol/events";
import { type Batch, type Cursor, MAX_BATCH, type Snapshot } from "../../protocol/live";
import type { Badges, Contract, Wallet } from "../../protocol/member-state";
import { DEFAULT_SETTINGS } from "../../protocol/settings";

const PERIOD_MS = 5 * 60_000;

/** An event as a tester writes it. What is left out is filled in. */
export interface EventSketch {
  readonly type: EventType;
  readonly data?: Readonly<Record<string, unknown>> & {
    readonly amount?: number;
    readonly wallet?: Partial<Wallet>;
    readonly badges?: Partial<Badges>;
  };
}

/** A member's event log and the state that it adds up to, as the real server keeps them. */
export class MockLog {
  epoch = "epoch-1";
  wallet: Wallet;
  badges: Badges;
  readonly contracts = new Map<string, Contract>();
  private events: LiveEvent[] = [];
  private epochs = 1;

  constructor(wallet: Partial<Wallet> = {}, badges: Partial<Badges> = {}) {
    const stamp = { epoch: this.epoch, version: 0 };
    this.wallet = { balance: 0, held: 0, currency: DEFAULT_SETTINGS.currency, ...wallet, ...stamp };
    this.badges = { messages: 0, rewards: 0, missions: 0, contracts: 0, ...badges, ...stamp };
  }

  get head(): Cursor {
    return { epoch: this.epoch, seq: this.events.length };
  }

  snapshot(): Snapshot {
    return { ...this.head, wallet: this.wallet, badges: this.badges };
  }

  read(after: number): Batch {
    const events = this.events.slice(after, after + MAX_BATCH);
    return { epoch: this.epoch, head: this.events.length, events };
  }

  append({ type, data = {} }: EventSketch): LiveEvent {
    const seq = this.events.length + 1;
    const stamp = { epoch: this.epoch, version: seq };
    const { amount = 0 } = data;
    // A withdrawal's effect on the balance depends on its status, so it is never guessed.
    const balance = this.wallet.balance + (type === "withdrawal.updated" ? 0 : amount);
    const messages = this.badges.messages + (type === "message.received" ? 1 : 0);
    const mayOmitBadges = type.startsWith("contract.") && !data.badges;

    // The schema drops whatever this type of event does not carry.
    const event = eventSchema.parse({
      seq,
      type,
      at: new Date().toISOString(),
      data: {
        ...defaultsFor(type, seq),
        ...data,
        wallet: { ...this.wallet, balance, ...data.wallet, ...stamp },
        badges: mayOmitBadges ? undefined : { ...this.badges, messages, ...data.badges, ...stamp },
      },
    });
    this.apply(event);
    return event;
  }

  /** What restoring a backup does: a new epoch, an empty log, and perhaps another balance. */
  restore(wallet: Partial<Wallet> = {}): void {
    this.epoch = `epoch-${++this.epochs}`;
    this.events = [];
    this.wallet = { ...this.wallet, ...wallet, epoch: this.epoch, version: 0 };
    this.badges = { ...this.badges, epoch: this.epoch, version: 0 };
  }

  private apply(event: LiveEvent): void {
    this.events.push(event);
    if ("wallet" in event.data) this.wallet = event.data.wallet;
    if ("badges" in event.data) this.badges = event.data.badges ?? this.badges;
    if (event.type !== "contract.requested" && event.type !== "contract.updated") return;

    const { id, kind, status, role } = event.data;
    if (role === "upline") return;
    if (status === "pending" || status === "accepted") this.contracts.set(id, { id, kind, status });
    else this.contracts.delete(id);
  }
}

function defaultsFor(type: EventType, seq: number): object {
  const periodEndMs = Date.now() - (Date.now() % PERIOD_MS);
  return {
    id: `mock-${seq}`,
    ...(type !== "wallet.changed" && { amount: 0 }),
    reason: "adjustment",
    title: `Message ${seq}`,
    kind: "realtime",
    status: type === "contract.updated" ? "accepted" : "pending",
    periodStart: new Date(periodEndMs - PERIOD_MS).toISOString(),
    periodEnd: new Date(periodEndMs).toISOString(),
  };
}
