import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { id, password, paymentPassword, prose, text, username } from "../fields";
import { walletSchema } from "../live/member-state";
import { signedAmount } from "../money/money";
import { OPERATOR } from "../roles";
import { memberType } from "../agents/settings";
import { settingsChangeSchema, settingsSchema } from "../settings";

export const changeSettings = defineCall({
  method: "PATCH",
  path: "/ops/settings",
  access: OPERATOR,
  permission: "manage",
  content: "settings",
  request: settingsChangeSchema,
  response: settingsSchema,
});

export const createMember = defineCall({
  method: "POST",
  path: "/ops/members",
  access: OPERATOR,
  permission: "helpMembers",
  sealed: true,
  request: z.object({
    username,
    password,
    type: z._default(memberType, 0),
    uplineId: z.optional(id),
    paymentPassword: z.optional(paymentPassword),
    /** Has the member choose a password, and give a birthday and consent, at first login. */
    preset: z._default(z.boolean(), false),
  }),
  response: z.object({ id }),
});

/** For a member who forgot it and has nothing to receive a code on. They then set a new one. */
export const clearPaymentPassword = defineCall({
  method: "DELETE",
  path: "/ops/members/:id/payment-password",
  access: OPERATOR,
  permission: "helpMembers",
  request: z.object({ id }),
  response: nothing,
});

/** For a member who is locked out, once the operator knows who they are. It ends their logins. */
export const resetAccess = defineCall({
  method: "POST",
  path: "/ops/members/:id/reset",
  access: OPERATOR,
  permission: "helpMembers",
  request: z.object({
    id,
    /** How the member was identified. The log keeps it. */
    reason: text(200),
    password: z._default(z.boolean(), false),
    authenticator: z._default(z.boolean(), false),
    contacts: z._default(z.boolean(), false),
  }),
  /** It is given this once, and must be replaced at its first login. */
  response: z.object({ temporaryPassword: z.nullable(z.string()) }),
});

export const adjustBalance = defineCall({
  method: "POST",
  path: "/ops/adjustments",
  access: OPERATOR,
  permission: "moveMoney",
  keyed: true,
  request: z.object({
    memberId: id,
    amount: signedAmount.check(z.refine((value) => value !== 0, "must not be zero")),
    reason: text(200),
  }),
  response: z.object({ wallet: walletSchema }),
});

export const sendMessage = defineCall({
  method: "POST",
  path: "/ops/messages",
  access: OPERATOR,
  permission: "lockMembers",
  request: z.object({ memberId: id, title: text(200), content: prose(5_000) }),
  response: z.object({ id }),
});

export const getAudit = defineCall({
  method: "GET",
  path: "/ops/audit",
  heavy: true,
  access: OPERATOR,
  permission: "readBooks",
  request: nothing,
  response: z.object({ balanced: z.boolean(), problems: z.array(z.string()) }),
});
