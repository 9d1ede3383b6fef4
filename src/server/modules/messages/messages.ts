import type { EventType } from "../../../protocol/events";
import { isUuid } from "../../db/ids";
import { appendEvent } from "../../events/event-log";
import { lockMember } from "../../ledger/member-lock";
import type { Tx } from "../../services";

export interface NewMessage {
  readonly memberId: string;
  readonly title: string;
  readonly content: string;
  /** The event that has already told the member this, so that they get one notice and not two. */
  readonly reports?: EventType;
}

/** Counted afresh under the member's lock, so the badge cannot drift from the messages. */
function unreadBadge(tx: Tx, memberId: string): Promise<{ messages: number }> {
  return tx.db
    .selectFrom("messages")
    .select((select) => select.fn.countAll<number>().as("messages"))
    .where("member_id", "=", memberId)
    .where("read_at", "is", null)
    .executeTakeFirstOrThrow();
}

export async function postMessage(tx: Tx, message: NewMessage): Promise<{ id: string }> {
  const { memberId, title, content, reports } = message;
  await lockMember(tx, memberId);
  const { id } = await tx.db
    .insertInto("messages")
    .values({ member_id: memberId, title, content, created_at: tx.now })
    .returning("id")
    .executeTakeFirstOrThrow();

  const badges = await unreadBadge(tx, memberId);
  await appendEvent(
    tx,
    memberId,
    { type: "message.received", data: { id, title, reports } },
    badges,
  );
  return { id };
}

/** Ids that are not this member's unread messages are passed over. */
export async function markRead(tx: Tx, memberId: string, ids?: readonly string[]): Promise<void> {
  const chosen = ids?.filter(isUuid);
  if (chosen?.length === 0) return;

  await lockMember(tx, memberId);
  const { numUpdatedRows } = await tx.db
    .updateTable("messages")
    .set({ read_at: tx.now })
    .where("member_id", "=", memberId)
    .where("read_at", "is", null)
    .$if(chosen !== undefined, (update) => update.where("id", "in", chosen ?? []))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;

  await appendEvent(
    tx,
    memberId,
    { type: "badges.changed", data: {} },
    await unreadBadge(tx, memberId),
  );
}
