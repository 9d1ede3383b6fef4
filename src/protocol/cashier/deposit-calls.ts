import * as z from "zod/mini";
import { askedAmount } from "./asked-amount";
import { defineCall, nothing } from "../call";
import { id, text } from "../fields";
import { amount } from "../money/money";
import { REAL_ACCOUNTS } from "../roles";

/** `review`: another amount was paid, or the member's protection forbids it. Nothing was credited. */
export const depositStatus = z.enum([
  "pending",
  "credited",
  "failed",
  "expired",
  "cancelled",
  "review",
]);
export type DepositStatus = z.output<typeof depositStatus>;

const depositChannel = z.object({
  channel: z.string() /** Its name for members, if its provider gives one. */,
  title: z.optional(z.string()),
  min: amount,
  max: amount,
});
export type DepositChannel = z.output<typeof depositChannel>;

export function channelName(
  t: (key: "sandbox.payment.name") => string,
  { channel, title }: { readonly channel: string; readonly title?: string | null | undefined },
): string {
  return channel === "sandbox" ? t("sandbox.payment.name") : (title ?? channel);
}

/** Lists the deposit channels. Each provider that takes payments is one. */
export const getDepositChannels = defineCall({
  method: "GET",
  path: "/wps/v2/deposit-channels",
  access: REAL_ACCOUNTS,
  content: "settings",
  request: nothing,
  response: z.object({ channels: z.array(depositChannel) }),
});

const depositOrder = z.object({ id, amount, status: depositStatus, paymentUrl: z.string() });
export type DepositOrder = z.output<typeof depositOrder>;

/**
 * Orders a deposit, and gives the page on which to pay. An order that a limit or an exclusion
 * forbids is refused before the provider hears of it. An unpaid order counts toward a deposit
 * limit, and expires after 30 minutes.
 */
export const createDeposit = defineCall({
  method: "POST",
  path: "/wps/v2/deposits",
  access: REAL_ACCOUNTS,
  keyed: true,
  rateLimit: 300,
  changes: ["deposits"],
  request: z.object({ amount: askedAmount, channel: text(32) }),
  response: depositOrder,
});

/**
 * Cancels an unpaid order, so that it no longer counts toward a deposit limit. The provider is not
 * told, and a payment that still comes is checked against the limit again. An order in any other
 * status stays as it is.
 */
export const cancelDeposit = defineCall({
  method: "POST",
  path: "/wps/v2/deposits/:id/cancel",
  access: REAL_ACCOUNTS,
  rateLimit: 300,
  changes: ["deposits"],
  request: z.object({ id }),
  response: depositOrder,
});

/** Gives one deposit order. */
export const getDeposit = defineCall({
  method: "GET",
  path: "/wps/v2/deposits/:id",
  access: REAL_ACCOUNTS,
  staleOn: ["deposit.credited", "deposit.failed", "deposits"],
  request: z.object({ id }),
  response: depositOrder,
});
