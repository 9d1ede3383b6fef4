import type { EventOf, EventType, LiveEvent } from "../../protocol/events";
import {
  type Batch,
  canResume,
  type Cursor,
  MAX_BATCH,
  type Snapshot,
} from "../../protocol/live/socket";
import type { Badges, Contract, Wallet } from "../../protocol/live/member-state";
import { DEFAULT_SETTINGS } from "../../protocol/settings";
import { completeEvent, type EventSketch } from "./event-sketch";
import { DETAILS, type Details } from "./pages/details";

/** How a log begins. A recording names the epoch and the place of the log that it was made from. */
export interface LogStart extends Partial<Cursor> {
  readonly wallet?: Partial<Wallet>;
  readonly badges?: Partial<Badges>;
}

/** An event, with the wallet before it and what else its sketch said. */
export type Logged<Type extends EventType = EventType> = EventOf<Type> & {
  readonly before: Wallet;
  readonly details: Details;
};

const UNSTAMPED = { epoch: "", version: 0 };

/** A member's event log and the state that it adds up to, as the real server keeps them. */
export class MockLog {
  epoch = "";
  wallet: Wallet = {
    balance: 0,
    bonus: 0,
    held: 0,
    currency: DEFAULT_SETTINGS.currency,
    ...UNSTAMPED,
  };
  badges: Badges = { messages: 0, rewards: 0, missions: 0, contracts: 0, ...UNSTAMPED };
  /** The `seq` just before the oldest event that is kept. */
  floor = 0;
  readonly contracts = new Map<string, Contract>();
  /** Every event of this epoch, and what stood before them. The mock server's pages are made of these. */
  history: Logged[] = [];
  opening = { at: "", badges: this.badges, contracts: [] as Contract[] };
  private events: LiveEvent[] = [];
  private epochs = 0;

  constructor(start: LogStart = {}) {
    this.restore(start);
  }

  get head(): Cursor {
    return { epoch: this.epoch, seq: this.floor + this.events.length };
  }

  canResume(cursor: Cursor): boolean {
    return cursor.seq >= this.floor && canResume(cursor, this.head);
  }

  snapshot(): Snapshot {
    return { ...this.head, wallet: this.wallet, badges: this.badges };
  }

  read(after: number): Batch {
    const events = this.events.slice(after - this.floor, after - this.floor + MAX_BATCH);
    return { epoch: this.epoch, head: this.head.seq, events };
  }

  logged<Type extends EventType>(...types: readonly Type[]): Logged<Type>[] {
    return this.history.filter(({ type }) => types.includes(type as Type)) as Logged<Type>[];
  }

  append(sketch: EventSketch, details?: Details): LiveEvent {
    const event = completeEvent(sketch, this);
    this.history.push({
      ...event,
      before: this.wallet,
      details: details ?? DETAILS[sketch.type]?.safeParse(sketch.data).data ?? {},
    });
    this.apply(event);
    return event;
  }

  /** What restoring a backup does: a new epoch, an empty log, and perhaps another balance. */
  restore({ wallet, badges, epoch = wallet?.epoch, seq = 0 }: LogStart = {}): void {
    const isNew = epoch !== this.epoch;
    this.epoch = epoch ?? `epoch-${++this.epochs}`;
    this.floor = seq;
    this.events = [];
    const stamp = ({ version = 0 } = {}) => ({
      epoch: this.epoch,
      version: Math.min(version, seq),
    });
    this.wallet = { ...this.wallet, ...wallet, ...stamp(wallet) };
    this.badges = { ...this.badges, ...badges, ...stamp(badges) };
    if (!isNew) return;

    this.history = [];
    const contracts = [...this.contracts.values()];
    this.opening = { at: new Date().toISOString(), badges: this.badges, contracts };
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
