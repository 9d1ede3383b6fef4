import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { id, MAX_PASSWORD_LENGTH, text } from "../fields";
import { REAL_ACCOUNTS } from "../roles";
import { codeForm } from "../typed-text";

export const MAX_PAYOUT_ACCOUNTS = 5;
export const MAX_PROVIDER_LENGTH = 60;
export const MAX_NUMBER_LENGTH = 48;
export const MAX_PAYEE_LENGTH = 100;

export const payoutKind = z.enum(["bank", "ewallet"]);
export type PayoutKind = z.output<typeof payoutKind>;

/** Any text will do: one of the wrong shape is simply a wrong password. */
export const givenPaymentPassword = text(MAX_PASSWORD_LENGTH);

/** Read as it is printed, with spaces, hyphens, dots or brackets, and kept without them. An IBAN has up to 34. */
export const accountNumber = z.string().check(
  z.maxLength(MAX_NUMBER_LENGTH),
  z.overwrite((value) => codeForm(value).replace(/[.()]/g, "").toUpperCase()),
  z.regex(/^\+?[A-Z\d]{4,34}$/, "must be 4 to 34 digits and letters"),
);

/** A member is shown only the last four characters of `number`. */
export const payoutAccountSchema = z.object({
  id,
  kind: payoutKind,
  provider: z.string(),
  number: z.string(),
  payeeName: z.string(),
});
export type PayoutAccount = z.output<typeof payoutAccountSchema>;

/** Lists the member's payout accounts. */
export const getPayoutAccounts = defineCall({
  method: "GET",
  path: "/wps/v2/payout-accounts",
  access: REAL_ACCOUNTS,
  request: nothing,
  response: z.object({
    accounts: z.array(payoutAccountSchema),
    /** The name that every account must be in, once the member has given one. */
    payeeName: z.nullable(z.string()),
  }),
});

/**
 * Adds a bank account or an e-wallet. A member can keep five, all in their own name. If the member
 * has given no name, the first account sets it. Adding an account again answers with the existing
 * one.
 */
export const addPayoutAccount = defineCall({
  method: "POST",
  path: "/wps/v2/payout-accounts",
  access: REAL_ACCOUNTS,
  sealed: true,
  rateLimit: 30,
  changes: ["queues"],
  request: z.object({
    kind: payoutKind,
    provider: text(MAX_PROVIDER_LENGTH),
    number: accountNumber,
    payeeName: text(MAX_PAYEE_LENGTH),
    paymentPassword: givenPaymentPassword,
  }),
  response: z.object({ id }),
});

/** Removes a payout account. */
export const removePayoutAccount = defineCall({
  method: "DELETE",
  path: "/wps/v2/payout-accounts/:id",
  access: REAL_ACCOUNTS,
  request: z.object({ id }),
  response: nothing,
});
