import { MAX_BEHIND } from "../../src/protocol/live/socket";

export interface Numbered {
  readonly seq: number;
}

export function isNumbered(event: unknown): event is Numbered {
  return Number.isSafeInteger((event as Partial<Numbered> | null | undefined)?.seq);
}

/** Turns events that arrive in any order, and any number of times, into 1, 2, 3… once each. */
export class EventOrder {
  /** Events that came before their turn. */
  private readonly early = new Map<number, Numbered>();
  private lastSeq: number;
  private knownHead: number;

  constructor(seq: number) {
    this.lastSeq = seq;
    this.knownHead = seq;
  }

  /** The last event released. */
  get seq(): number {
    return this.lastSeq;
  }

  /** The highest event that is said to exist. */
  get head(): number {
    return this.knownHead;
  }

  get behind(): boolean {
    return this.knownHead > this.lastSeq;
  }

  /** Whether an event is waiting for one that was skipped. */
  get hasGap(): boolean {
    return this.early.size > 0;
  }

  /** Takes in a batch and releases every event whose turn has come. */
  accept(events: readonly Numbered[], head: number): Numbered[] {
    const released: Numbered[] = [];
    this.knownHead = Math.max(this.knownHead, head);

    for (const event of events) {
      this.knownHead = Math.max(this.knownHead, event.seq);
      if (event.seq <= this.lastSeq) continue;
      if (event.seq === this.lastSeq + 1) {
        released.push(event);
        this.lastSeq++;
      } else if (this.early.size < MAX_BEHIND) {
        // With no room to keep it, an early event is fetched again when its turn comes.
        this.early.set(event.seq, event);
      }
      for (let next = this.takeNext(); next; next = this.takeNext()) released.push(next);
    }
    return released;
  }

  /** Forgets all that was said of events past the last one released. */
  forgetAhead(): void {
    this.early.clear();
    this.knownHead = this.lastSeq;
  }

  private takeNext(): Numbered | undefined {
    const next = this.early.get(this.lastSeq + 1);
    if (next) this.early.delete(++this.lastSeq);
    return next;
  }
}
