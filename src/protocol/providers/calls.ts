import * as z from "zod/mini";
import { defineCall } from "../call";
import { id } from "../fields";
import { walletSchema } from "../live/member-state";
import { amount, positiveAmount } from "../money/money";
import { PROVIDER } from "../roles";
import { depositStatus } from "../cashier/deposit-calls";

const provider = id;

export const reportPayment = defineCall({
  method: "POST",
  path: "/hooks/payments/:provider",
  access: PROVIDER,
  request: z.object({
    provider,
    depositId: id,
    /** The provider's own. Without it, every report of an order is about one and the same payment. */
    paymentId: z.optional(id),
    amount,
    status: z.enum(["paid", "failed"]),
  }),
  response: z.object({ status: depositStatus }),
});

const vendorCall = { method: "POST", access: PROVIDER, response: walletSchema } as const;
const play = { provider, gameToken: id, transactionId: id, roundId: id };

export const vendorBalance = defineCall({
  ...vendorCall,
  path: "/hooks/vendors/:provider/balance",
  request: z.object({ provider, gameToken: id }),
});

export const vendorBet = defineCall({
  ...vendorCall,
  path: "/hooks/vendors/:provider/bet",
  request: z.object({ ...play, amount: positiveAmount }),
});

/** Settles the round. `amount` is 0 for a loss. */
export const vendorWin = defineCall({
  ...vendorCall,
  path: "/hooks/vendors/:provider/win",
  request: z.object({ ...play, amount }),
});

export const vendorRollback = defineCall({
  ...vendorCall,
  path: "/hooks/vendors/:provider/rollback",
  request: z.object({ ...play, betTransactionId: id }),
});
