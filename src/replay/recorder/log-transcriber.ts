import { isNumbered } from "../../../streams/feeds/event-order";
import { carriedBy, eventSchema } from "../../protocol/events";
import { type Batch, type Cursor } from "../../protocol/live/socket";
import type { Instruction } from "../core/scenario-format";
import { isRecord } from "../core/schema-walk";
import type { Redactor } from "./redactor";

type EventLine = Extract<Instruction, { event: unknown }>["event"];
type Sketch = Exclude<EventLine, unknown[]>;

/**
 * Writes the member's log as it reached the page. A frame that simply continues the log becomes an
 * `event` line. Any other is kept as the `frame` that it was, so its duplicate or gap happens again.
 */
export class LogTranscriber {
  /** The last event written. */
  cursor: Cursor | undefined;
  /** Events that came before their turn, and so are yet to be written. */
  private readonly early = new Map<number, unknown>();

  constructor(private readonly redactor: Redactor) {}

  begin(cursor: Cursor | undefined): void {
    this.cursor = cursor;
    this.early.clear();
  }

  pushed(batch: Batch): Instruction[] {
    if (batch.events.length === 0) return [];
    const hadGap = this.early.size > 0;
    const fresh = this.take(batch);
    const isPlain =
      !hadGap &&
      fresh.length === batch.events.length &&
      fresh.every((event) => eventSchema.safeParse(event).success);
    if (isPlain) return [{ event: this.sketch(fresh) }];

    const frame: Instruction = { frame: ["events", this.redactor.redact(batch)] };
    return fresh.length > 0 ? [frame, { event: this.sketch(fresh) }] : [frame];
  }

  /** While the socket is up, what had to be fetched was lost on it. */
  fetched(batch: Batch, isSocketUp: boolean): Instruction[] {
    const fresh = this.take(batch);
    if (fresh.length === 0) return [];
    const loss: Instruction[] = isSocketUp ? [{ fault: "drop" }] : [];
    return [...loss, { event: this.sketch(fresh) }, { action: "refresh" }];
  }

  /** The events whose turn has come. */
  private take({ epoch, events }: Batch): unknown[] {
    if (this.cursor?.epoch !== epoch) return [];
    let { seq } = this.cursor;
    for (const event of events)
      if (isNumbered(event) && event.seq > seq) this.early.set(event.seq, event);

    const fresh: unknown[] = [];
    while (this.early.has(seq + 1)) {
      fresh.push(this.early.get(++seq));
      this.early.delete(seq);
    }
    this.cursor = { epoch, seq };
    return fresh;
  }

  private sketch(events: readonly unknown[]): EventLine {
    const sketches = events.map((raw): Sketch => {
      const event = eventSchema.safeParse(this.redactor.redact(raw, [eventSchema])).data;
      if (event) return { type: event.type, at: event.at, data: unstamped(event.data) };
      // The log has no holes, so a silent event stands in for one that cannot be read.
      const { wallet, badges } = carriedBy([raw]);
      return wallet
        ? { type: "wallet.changed", data: unstamped({ reason: "rollback", wallet }) }
        : { type: "badges.changed", data: unstamped({ badges }) };
    });
    return sketches.length === 1 && sketches[0] ? sketches[0] : sketches;
  }
}

/** The mock server stamps the wallet and the badges itself. */
function unstamped(data: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(data).map(([key, value]) => {
    if (!isRecord(value) || !["wallet", "badges"].includes(key)) return [key, value];
    const { epoch: _epoch, version: _version, ...rest } = value;
    return [key, rest];
  });
  return Object.fromEntries(entries) as Record<string, unknown>;
}
