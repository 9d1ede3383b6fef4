import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, id, paging, text, time } from "../fields";
import { languageCode } from "../language/languages";
import { OPERATOR } from "../roles";

/** Lists the actions that await a second operator, oldest first. Each lapses after 7 days. */
export const listApprovals = defineCall({
  method: "GET",
  path: "/ops/approvals",
  access: OPERATOR,
  permission: "readBooks",
  staleOn: ["queues"],
  request: z.object({ language: z.optional(languageCode), ...paging(20, 100) }),
  response: z.object({
    content: z.array(
      z.object({
        id,
        at: time,
        /** Who asked. */
        operator: z.string(),
        memberId: id,
        username: z.string(),
        amount: z.number(),
        /** `summary`, `call` and `input` are as in the operator log. */
        summary: z.string(),
        call: z.string(),
        input: z.string(),
      }),
    ),
    totalPages: count,
  }),
});

const decision = { method: "POST", access: OPERATOR, permission: "moveMoney" } as const;

/**
 * Carries out an action that another operator asked for. It is refused if the action itself would
 * be refused now.
 */
export const grantApproval = defineCall({
  ...decision,
  path: "/ops/approvals/:id/approve",
  request: z.object({ id }),
  response: z.object({ id }),
});

/** Rejects an action that awaits a second operator. Whoever asked for it can do this too. */
export const declineApproval = defineCall({
  ...decision,
  path: "/ops/approvals/:id/reject",
  request: z.object({ id, reason: text(200) }),
  response: z.object({ id }),
});
