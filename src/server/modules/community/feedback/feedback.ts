import { sql } from "kysely";
import type { RequestOf } from "../../../../protocol/call";
import type { answerFeedback, sendFeedback } from "../../../../protocol/community/feedback-calls";
import { refusal } from "../../../../protocol/errors";
import { countWords } from "../../../../protocol/community/words";
import { knownId } from "../../../db/ids";
import type { Db } from "../../../db/schema";
import { lockMember } from "../../../ledger/member-lock";
import type { Tx } from "../../../services";
import { translatorFor } from "../../../translate";
import { getMember } from "../../identity";
import { postMessage } from "../../messages";

const MAX_WAITING = 10;

export const allFeedback = (db: Db) =>
  db
    .selectFrom("feedback as f")
    .select(["f.id", "question_type as questionType", "content", "f.status", "answer"])
    .select(sql<string>`iso_time(f.created_at)`.as("at"));

/** The same text again, while the first still waits, is that first one: a lost reply adds nothing. */
export async function submit(
  tx: Tx,
  memberId: string,
  { questionType, content }: RequestOf<typeof sendFeedback>,
): Promise<{ id: string }> {
  const { minFeedbackWords: min, maxFeedbackWords: max } = tx.settings;
  const words = countWords(content);
  const why = `content: has ${words} words, and must have ${min} to ${max}`;
  if (words < min) throw refusal("too_few_words", why);
  if (words > max) throw refusal("too_many_words", why);

  await lockMember(tx, memberId);
  const waiting = await allFeedback(tx.db)
    .where("member_id", "=", memberId)
    .where("f.status", "=", "pending")
    .execute();
  const same = waiting.find(
    (sent) => sent.content === content && sent.questionType === questionType,
  );
  if (same) return { id: same.id };
  if (waiting.length >= MAX_WAITING) throw refusal("too_much_feedback");

  return tx.db
    .insertInto("feedback")
    .values({ member_id: memberId, question_type: questionType, content, created_at: tx.now })
    .returning("id")
    .executeTakeFirstOrThrow();
}

export async function reply(
  tx: Tx,
  { id, answer }: RequestOf<typeof answerFeedback>,
): Promise<void> {
  const { member_id: memberId, questionType } = await allFeedback(tx.db)
    .select("member_id")
    .where("f.id", "=", knownId(id, "feedback_not_found"))
    .executeTakeFirstOrThrow(() => refusal("feedback_not_found"));

  await lockMember(tx, memberId);
  await tx.db
    .updateTable("feedback")
    .set({ status: "answered", answer })
    .where("id", "=", id)
    .where("status", "=", "pending")
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("feedback_answered"));

  const t = translatorFor((await getMember(tx.db, memberId)).language);
  const title = t("feedback.letter", { type: t(`feedback.types.${questionType}`) });
  await postMessage(tx, { memberId, title, content: answer });
}
