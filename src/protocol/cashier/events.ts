import * as z from "zod/mini";
import { defineEvent } from "../event";
import { id } from "../fields";
import { walletSchema as wallet } from "../live/member-state";
import { amount, signedAmount } from "../money/money";

export const withdrawalStatus = z.enum([
  "pending",
  "approved",
  "rejected",
  "paid",
  "received",
  "disputed",
]);

/** The member is looking at these as they happen, or is told by `bonus.ended`. */
const UNANNOUNCED = new Set([
  "bet",
  "win",
  "rollback",
  "walletMove",
  "bonusUnlocked",
  "bonusReturn",
]);

export const CASHIER_EVENTS = [
  defineEvent("deposit.credited", { id, amount, wallet }, { notice: true }),
  defineEvent("deposit.failed", { id, amount, expired: z.optional(z.boolean()) }, { notice: true }),
  defineEvent(
    "withdrawal.updated",
    {
      id,
      amount,
      status: withdrawalStatus,
      // What has just happened, and to how much of the amount.
      step: z.optional(z.object({ kind: z.string(), amount })),
      wallet,
    },
    { notice: true },
  ),
  defineEvent(
    "wallet.changed",
    { reason: z.string(), amount: z.optional(signedAmount), wallet },
    { notice: ({ reason, amount }) => !UNANNOUNCED.has(reason) && amount !== 0 },
  ),
];
