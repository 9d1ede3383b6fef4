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
  /** A deposit was paid, and is in the wallet. */
  defineEvent("deposit.credited", { id, amount, wallet }, { notice: true }),
  /** A deposit failed or expired. */
  defineEvent("deposit.failed", { id, amount, expired: z.optional(z.boolean()) }, { notice: true }),
  /**
   * A withdrawal took a step. `amount` is the whole withdrawal's, and `step` says what has just
   * happened, and to how much.
   */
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
  /**
   * Money moved, and no other event reports it: a bet, a win, a transfer, a reward or an
   * adjustment. It raises a notice, except for play, for a move between the member's wallets, and
   * where `bonus.ended` already does.
   */
  defineEvent(
    "wallet.changed",
    { reason: z.string(), amount: z.optional(signedAmount), wallet },
    { notice: ({ reason, amount }) => !UNANNOUNCED.has(reason) && amount !== 0 },
  ),
];
