import { sql } from "kysely";
import type { RequestOf } from "../../../../protocol/call";
import type { Mute, muteMember } from "../../../../protocol/community/chat-calls";
import { lockMember } from "../../../ledger/member-lock";
import type { Tx } from "../../../services";
import { writeLetter } from "../../messages";

type Moment = Pick<Tx, "db" | "now">;

export const mutesInForce = ({ db, now }: Moment) =>
  db
    .selectFrom("chat_mutes")
    .select(["reason", sql<string | null>`iso_time(until)`.as("until")])
    .where((where) => where("until", "is", null).or("until", ">", now));

export async function muteOf(moment: Moment, memberId: string): Promise<Mute | null> {
  return (await mutesInForce(moment).where("member_id", "=", memberId).executeTakeFirst()) ?? null;
}

export async function mute(
  tx: Tx,
  { memberId, minutes, reason }: RequestOf<typeof muteMember>,
): Promise<Mute> {
  await lockMember(tx, memberId);
  const until = minutes === undefined ? null : new Date(tx.now.getTime() + minutes * 60_000);
  const terms = { until, reason, created_at: tx.now };
  await tx.db
    .insertInto("chat_mutes")
    .values({ member_id: memberId, ...terms })
    .onConflict((conflict) => conflict.column("member_id").doUpdateSet(terms))
    .execute();
  await writeLetter(tx, "chatMuted", { memberId, amount: 0, reason });
  return { until: until?.toISOString() ?? null, reason };
}

export async function unmute(tx: Tx, memberId: string): Promise<void> {
  await lockMember(tx, memberId);
  const wasMuted = await muteOf(tx, memberId);
  await tx.db.deleteFrom("chat_mutes").where("member_id", "=", memberId).execute();
  if (wasMuted) await writeLetter(tx, "chatUnmuted", { memberId, amount: 0 });
}
