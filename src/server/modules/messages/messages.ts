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

/** Sent even when the count is as it was, so that every open inbox loads again. */
async function announceInbox(tx: Tx, memberId: string): Promise<void> {
  const badges = await unreadBadge(tx, memberId);
  await appendEvent(tx, memberId, { type: "badges.changed", data: {} }, badges);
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
  if (numUpdatedRows > 0n) await announceInbox(tx, memberId);
}

/** Deletes those of `ids` that are this member's messages, or with no `ids` all that they have read. */
export async function discard(tx: Tx, memberId: string, ids?: readonly string[]): Promise<void> {
  const chosen = ids?.filter(isUuid);
  if (chosen?.length === 0) return;

  await lockMember(tx, memberId);
  const { numDeletedRows } = await tx.db
    .deleteFrom("messages")
    .where("member_id", "=", memberId)
    .where((where) => (chosen ? where("id", "in", chosen) : where("read_at", "is not", null)))
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0n) await announceInbox(tx, memberId);
}
