import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { between, id, text } from "../fields";
import { stakeless } from "../games/round-calls";
import { walletSchema } from "../live/member-state";
import { amount } from "../money/money";
import { PROVIDER } from "../roles";
import { depositStatus } from "../cashier/deposit-calls";

const provider = id;

/**
 * Reports a payment of a deposit order. `paymentId` tells payments apart: two ids are two payments,
 * and a new amount under the same id, or with none, corrects the earlier one. A repeat changes
 * nothing.
 *
 * A payment with a new id, for an order that is already credited or decided, becomes a deposit of
 * its own under review.
 */
export const reportPayment = defineCall({
  method: "POST",
  path: "/hooks/payments/:provider",
  access: PROVIDER,
  request: z.object({
    provider,
    depositId: id,
    /**
     * The provider's id of the payment. Without it, all reports of an order are about one payment.
     */
    paymentId: z.optional(id),
    amount,
    status: z.enum(["paid", "failed", "expired"]),
  }),
  response: z.object({ status: depositStatus }),
});

/** Reports the status of a payout or a refund. Say `failed` only if no money went out. */
export const reportOrder = defineCall({
  method: "POST",
  path: "/hooks/orders/:provider",
  access: PROVIDER,
  request: z.object({
    provider,
    id,
    status: z.enum(["pending", "paid", "failed", "reversed"]),
    /** If it is given and is not the order's, no money moves and the operator is told. */
    amount: z.optional(amount),
    /** The provider's code for a failure or a reversal. The member sees it. */
    reason: z.optional(text(100)),
    /** A failed payout then goes back to the operator, and not to the member's balance. */
    canRetry: z.optional(z.boolean()),
  }),
  response: nothing,
});

const vendorCall = { method: "POST", access: PROVIDER, response: walletSchema } as const;
const seat = {
  provider,
  gameToken: id,
  /** If it is given, the token must be this player's. */
  playerId: z.optional(id),
};
const play = {
  ...seat,
  transactionId: id,
  /** The game that is played, which may not be the one that was launched. */
  gameCode: z.optional(id),
};
/** Lets the call change a round that is closed. */
const resettles = z.optional(z.boolean());

/** Gives the wallet that a game plays from. */
export const vendorBalance = defineCall({
  ...vendorCall,
  path: "/hooks/vendors/:provider/balance",
  request: z.object(seat),
});

/**
 * Takes a stake, and opens its round if that is new. `amount` must be above 0, unless the bet is
 * `stakeless`. The bet needs a live session, and must pass the member's protection. A closed round
 * takes none.
 *
 * An ended session gets `invalid_game_token` with `value: { expired: true }`.
 */
export const vendorBet = defineCall({
  ...vendorCall,
  path: "/hooks/vendors/:provider/bet",
  request: z.object({ ...play, roundId: id, amount, stakeless: z.optional(stakeless) }).check(
    z.refine((bet) => bet.amount > 0 || bet.stakeless !== undefined, {
      path: ["amount"],
      error: "must be above 0, unless the bet is stakeless",
    }),
  ),
});

/**
 * Pays a win at once, and closes the round unless `closesRound` is false. `amount` is 0 for a loss.
 * The round must have a bet that was not rolled back, unless the win is `stakeless`. It is accepted
 * after logout too.
 */
export const vendorWin = defineCall({
  ...vendorCall,
  path: "/hooks/vendors/:provider/win",
  request: z
    .object({
      ...play,
      roundId: z.optional(id),
      /**
       * If given, this bet must exist and not be rolled back. Its round is the default `roundId`.
       */
      betTransactionId: z.optional(id),
      amount,
      /** What was rounded off `amount`, in millionths of the minor unit. It is only recorded. */
      remainderPpm: z.optional(between(0, 999_999)),
      stakeless: z.optional(stakeless),
      closesRound: z.optional(z.boolean()),
      resettles,
    })
    .check(
      z.refine((win) => (win.roundId ?? win.betTransactionId) !== undefined, {
        path: ["roundId"],
        error: "is required, unless betTransactionId is given",
      }),
    ),
});

/**
 * Undoes the bet, or the win, that `betTransactionId` names. A rollback that arrives first is
 * remembered, and what it undoes is then refused. It is accepted after logout too.
 */
export const vendorRollback = defineCall({
  ...vendorCall,
  path: "/hooks/vendors/:provider/rollback",
  request: z.object({ ...play, roundId: z.optional(id), betTransactionId: id, resettles }),
});

/** Closes a round with the wins that it has. A closed round stays as it is. */
export const vendorClose = defineCall({
  ...vendorCall,
  path: "/hooks/vendors/:provider/close",
  request: z.object({ ...seat, roundId: id }),
});
