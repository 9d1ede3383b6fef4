import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, id, text } from "../fields";
import { defineReport } from "../report";
import { OPERATOR } from "../roles";

const known = z.nullable(z.string());

/**
 * Gives the operator log: every write by an operator's account, the operator key or the `riverboat`
 * command, and every attempt to log in under a known name.
 *
 * A row is written before its action is tried, and if it cannot be written, nothing happens. The
 * outcome is added afterwards. The database refuses to change or delete either.
 *
 * Reads of members' private details are logged too, once in ten minutes for the same read and
 * operator. Other reads are not logged, nor is a request that its schema or the caller's role
 * refused, or the repeat of an idempotency key.
 *
 * Passwords, secrets, tokens and authenticator codes are hidden, a file is noted by its size, and a
 * text is cut at 500 characters.
 */
export const getOperatorLog = defineReport({
  path: "/ops/log",
  access: OPERATOR,
  permission: "readLog",
  filters: {
    operator: z.optional(text(64)),
    /** Found in the member's username or id, the call, its input or its subject. */
    search: z.optional(text(100)),
  },
  row: {
    operator: z.string(),
    address: z.string(),
    /** What was done or tried, in a sentence. */
    summary: z.string(),
    memberId: known,
    username: known,
    amount: z.nullable(z.number()),
    call: z.string(),
    /** As JSON, without secrets, and with long texts cut. */
    input: z.string(),
    /** The values that it changed, in the same form. */
    before: known,
    after: known,
    /** `done`, the code of a refusal, or null if the server stopped before it knew. */
    outcome: known,
    subject: known,
  },
  sorts: [],
  totals: { done: count, refused: count },
});

/** Gives the part of the operator log that is about one member. */
export const getMemberLog = defineCall({
  ...getOperatorLog,
  path: "/ops/members/:id/log",
  permission: "readMembers",
  request: z.extend(getOperatorLog.request, { id }),
});
