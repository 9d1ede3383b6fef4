import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { id, password, paymentPassword, prose, text, username } from "../fields";
import { walletSchema } from "../live/member-state";
import { signedAmount } from "../money/money";
import { OPERATOR } from "../roles";
import { memberType } from "../agents/settings";
import { settingsChangeSchema, settingsSchema } from "../settings";

/**
 * Changes any of the settings, and gives all of them. A change is applied whole, or refused with
 * the setting's name, and open pages follow it at once.
 *
 * For `whitelabel`, `register` and `modules`, name only the parts that change. Any other setting is
 * replaced whole.
 */
export const changeSettings = defineCall({
  method: "PATCH",
  path: "/ops/settings",
  access: OPERATOR,
  permission: "manage",
  content: "settings",
  request: settingsChangeSchema,
  response: settingsSchema,
});

/**
 * Makes an account that can play at once, unless `preset` is true. A team has at most 20 levels.
 */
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

/**
 * Clears a forgotten payment password, for a member who has no way to receive a code. They then set
 * a first one again.
 */
export const clearPaymentPassword = defineCall({
  method: "DELETE",
  path: "/ops/members/:id/payment-password",
  access: OPERATOR,
  permission: "helpMembers",
  request: z.object({ id }),
  response: nothing,
});

/**
 * Restores access for a member who cannot log in. Make sure who is asking first.
 *
 * `password` gives a temporary password. `authenticator` removes the authenticator and its recovery
 * codes. `contacts` removes the verified number and address, for when one is lost or stolen. The
 * member's sessions end and they are notified. The payment password stays.
 */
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
  /** The temporary password is shown only once, and must be replaced at its first login. */
  response: z.object({ temporaryPassword: z.nullable(z.string()) }),
});

/**
 * Adds money to a member's cash, or with a negative `amount` takes it away. `reason` shows in their
 * account record.
 */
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

/** Sends a message to a member's inbox. */
export const sendMessage = defineCall({
  method: "POST",
  path: "/ops/messages",
  access: OPERATOR,
  permission: "lockMembers",
  request: z.object({ memberId: id, title: text(200), content: prose(5_000) }),
  response: z.object({ id }),
});

/**
 * Checks the ledger, as `riverboat audit` does. Each check reports at most 20 problems. It checks
 * that:
 *
 * - each transfer has two entries that match its amount;
 * - each balance is the sum of its entries, and never went below zero;
 * - each event log has no gaps, and its last wallet is the ledger's;
 * - exactly the credited deposits were credited, and their refunds and chargebacks taken;
 * - each member's debts, withdrawals, rounds and claimed rewards agree with the ledger;
 * - the running totals of loss and wager limits agree with the rounds;
 * - only open bonuses hold money, and each open round's bonus stake is what its bonuses paid;
 * - each agent's paid statements are what the ledger paid;
 * - no transfer mixes points and money, and points earned, spent and converted agree with the
 *   ledger.
 */
export const getAudit = defineCall({
  method: "GET",
  path: "/ops/audit",
  heavy: true,
  access: OPERATOR,
  permission: "readBooks",
  request: nothing,
  response: z.object({ balanced: z.boolean(), problems: z.array(z.string()) }),
});
