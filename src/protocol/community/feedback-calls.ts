import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, id, paging, prose, text, time } from "../fields";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";

/** In UTF-16 units, whatever the words come to. */
export const MAX_FEEDBACK_LENGTH = 10_000;

export const QUESTION_TYPES = [
  "deposit",
  "withdrawal",
  "games",
  "promotions",
  "account",
  "suggestion",
  "other",
] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

const questionType = z.enum(QUESTION_TYPES);
const status = z.enum(["pending", "answered"]);

const feedback = z.object({
  id,
  questionType,
  content: z.string(),
  status,
  answer: z.nullable(z.string()),
  at: time,
});
export type Feedback = z.output<typeof feedback>;

/**
 * Sends staff a question, of `minFeedbackWords` to `maxFeedbackWords` words. A member can have 10
 * waiting, and sending one again while it waits adds nothing.
 */
export const sendFeedback = defineCall({
  method: "PUT",
  path: "/wps/feedback",
  access: REAL_ACCOUNTS,
  module: "feedback",
  rateLimit: 20,
  changes: ["queues"],
  request: z.object({ questionType, content: text(MAX_FEEDBACK_LENGTH) }),
  response: z.object({ id }),
});

/** Gives the word limits and the caller's own feedback, newest first. */
export const getFeedback = defineCall({
  method: "GET",
  path: "/wps/feedback",
  access: REAL_ACCOUNTS,
  module: "feedback",
  content: "settings",
  staleOn: ["message.received"],
  request: z.object(paging(10, 100)),
  response: z.object({
    minWords: count,
    maxWords: count,
    content: z.array(feedback),
    totalPages: count,
  }),
});

/** Lists members' feedback, oldest first. */
export const listFeedback = defineCall({
  method: "GET",
  path: "/ops/feedback",
  access: OPERATOR,
  permission: "readMembers",
  staleOn: ["queues"],
  request: z.object({ status: z.optional(status), ...paging(20, 100) }),
  response: z.object({
    content: z.array(z.extend(feedback, { memberId: id, username: z.string() })),
    totalPages: count,
  }),
});

/** Answers a piece of feedback, once. The member gets the answer as a message. */
export const answerFeedback = defineCall({
  method: "POST",
  path: "/ops/feedback/:id/answer",
  access: OPERATOR,
  permission: "helpMembers",
  request: z.object({ id, answer: prose(5_000) }),
  response: z.object({ status }),
});
