import { MAX_LINE_LENGTH } from "../../../../protocol/community/chat";
import { refusal } from "../../../../protocol/errors";
import { lengthOf } from "../../../../protocol/accounts/patterns";
import { knownId } from "../../../db/ids";
import { lockMember } from "../../../ledger/member-lock";
import type { Tx } from "../../../services";
import { getMember, type Member, publicName, tally } from "../../identity";
import { filtered } from "./filter";
import { muteOf } from "./mutes";
import { nextChange } from "./room";

/** One line, without the characters that would break it or turn its writing around. */
function plainText(typed: string): string {
  const line = typed
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(line)) throw refusal("line_empty");
  if (lengthOf(line) > MAX_LINE_LENGTH) throw refusal("line_too_long");
  return line;
}

async function addLine(tx: Tx, member: Member, typed: string): Promise<{ id: string }> {
  const text = filtered(typed, tx.settings);
  const name = filtered(publicName(member), tx.settings);
  const seq = await nextChange(tx);
  const author = { member_id: member.id, name, icon: member.avatar };
  return tx.db
    .insertInto("chat_lines")
    .values({
      ...author,
      position: seq,
      seq,
      text,
      typed: text === typed ? null : typed,
      at: tx.now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
}

/** The rate is counted in the database, so it holds across nodes. A refused line does not count. */
export async function say(tx: Tx, memberId: string, typed: string): Promise<{ id: string }> {
  const text = plainText(typed);
  await lockMember(tx, memberId);
  const mute = await muteOf(tx, memberId);
  if (mute) throw refusal("chat_muted", undefined, mute);

  const { rateLimit, chatLinesPerMinute } = tx.settings;
  if (rateLimit && (await tally(tx.db, `chat:${memberId}`, 1)) > chatLinesPerMinute) {
    throw refusal("chat_too_fast", `A member can send ${chatLinesPerMinute} lines a minute.`);
  }
  return addLine(tx, await getMember(tx.db, memberId), text);
}

/** Takes a line off every screen. The operator can still read it. */
export async function strike(tx: Tx, id: string): Promise<void> {
  const seq = await nextChange(tx);
  await tx.db
    .updateTable("chat_lines")
    .set({ removed: true, seq })
    .where("id", "=", knownId(id, "line_not_found"))
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("line_not_found"));
}
