import { appendEvent } from "../../events/event-log";
import type { Tx } from "../../services";

/** Has each of the member's pages read their protection again. */
export function announceChange(tx: Tx, memberId: string): Promise<void> {
  return appendEvent(tx, memberId, { type: "protection.changed", data: {} });
}
