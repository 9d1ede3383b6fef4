import * as z from "zod/mini";
import { askedAmount } from "./asked-amount";
import { defineCall, nothing } from "../call";
import { withdrawalStatus } from "./events";
import { count, id, paging, text, time } from "../fields";
import { amount } from "../money/money";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";
import { givenPaymentPassword, payoutAccountSchema } from "./payout-account-calls";
import { forfeitBonus } from "./wallet-calls";
import { uploadIds } from "../content/upload-calls";

export type WithdrawalStatus = z.output<typeof withdrawalStatus>;

const partStatus = z.enum(["paid", "received", "disputed", "refunded"]);
export type PartStatus = z.output<typeof partStatus>;

/**
 * `timedOut` and `forced` are receipts too: by the member's silence, and by the operator.
 * `sent`, `delayed`, `failed` and `reversed` are a provider's payout's.
 */
export const stepKind = z.enum([
  "requested",
  "approved",
  "rejected",
  "paid",
  "received",
  "timedOut",
  "disputed",
  "forced",
  "refunded",
  "sent",
  "delayed",
  "failed",
  "reversed",
]);
export type StepKind = z.output<typeof stepKind>;

const withdrawalSchema = z.object({
  id,
  at: time,
  amount,
  /** What has been neither paid nor given back. */
  held: amount,
  /** What has been sent and not refunded. The rest of `amount` went back to the balance. */
  paid: amount,
  status: withdrawalStatus,
  account: payoutAccountSchema,
  parts: z.array(
    z.object({
      id,
      amount,
      status: partStatus,
      confirmBy: time,
      /** Null unless it counts as received through silence, and can still be disputed. */
      disputeBy: z.nullable(time),
      proofIds: z.array(id),
    }),
  ),
  steps: z.array(z.object({ kind: stepKind, amount, note: z.nullable(z.string()), at: time })),
});
export type Withdrawal = z.output<typeof withdrawalSchema>;

export type Worded = Pick<Withdrawal, "status" | "amount" | "paid"> &
  (Pick<Withdrawal, "steps"> | { readonly refunded: boolean });

/** These give money back that nobody had refused to pay. */
export const RETURNING_STEPS: readonly StepKind[] = ["refunded", "failed", "reversed"];

/**
 * How a withdrawal is worded. "Paid" and "Received" alone would speak of its whole amount, and
 * "Rejected" of a dispute that was upheld or a payout that came back.
 */
export function wordingOf(
  withdrawal: Worded,
): WithdrawalStatus | "partlyPaid" | "partlyReceived" | "refunded" {
  const { status, amount, paid } = withdrawal;
  const refunded =
    "steps" in withdrawal
      ? withdrawal.steps.some(({ kind }) => RETURNING_STEPS.includes(kind))
      : withdrawal.refunded;
  if (status === "rejected" && refunded) return "refunded";
  if (paid === amount) return status;
  return status === "paid" ? "partlyPaid" : status === "received" ? "partlyReceived" : status;
}

const withdrawalState = z.object({ id, status: withdrawalStatus });
export type WithdrawalState = z.output<typeof withdrawalState>;

/**
 * Gives the withdrawal limits, and the newest 20 withdrawals that are under way, can be disputed,
 * or ended within the hour.
 */
export const getWithdrawalDesk = defineCall({
  method: "GET",
  path: "/wps/v2/withdrawals",
  access: REAL_ACCOUNTS,
  content: "settings",
  staleOn: ["withdrawal.updated"],
  request: nothing,
  response: z.object({ min: amount, max: amount, recent: z.array(withdrawalSchema) }),
});

/**
 * Requests a withdrawal, and holds its amount at once. The member cannot cancel it, so that money
 * on its way out is not gambled again.
 */
export const requestWithdrawal = defineCall({
  method: "POST",
  path: "/wps/v2/withdrawals",
  access: REAL_ACCOUNTS,
  keyed: true,
  sealed: true,
  rateLimit: 60,
  request: z.object({
    amount: askedAmount,
    payoutAccountId: id,
    paymentPassword: givenPaymentPassword,
    forfeitBonus,
  }),
  response: withdrawalState,
});

/** Gives one withdrawal, with its payments and its history. */
export const getWithdrawal = defineCall({
  method: "GET",
  path: "/wps/v2/withdrawals/:id",
  access: REAL_ACCOUNTS,
  staleOn: ["withdrawal.updated"],
  request: z.object({ id }),
  response: withdrawalSchema,
});

/**
 * Confirms that one part has arrived or, with no `partId`, all that has been paid. It also ends a
 * dispute.
 */
export const confirmReceipt = defineCall({
  method: "POST",
  path: "/wps/v2/withdrawals/:id/confirm",
  access: REAL_ACCOUNTS,
  request: z.object({ id, partId: z.optional(id) }),
  response: withdrawalState,
});

/**
 * Says that a part has not arrived, with images as proof. A part that counted as received because
 * the member did not answer can be disputed for 7 more days. One that the member confirmed, or an
 * operator closed, cannot.
 */
export const disputePayment = defineCall({
  method: "POST",
  path: "/wps/v2/withdrawals/:id/dispute",
  access: REAL_ACCOUNTS,
  request: z.object({ id, partId: id, proofIds: uploadIds }),
  response: withdrawalState,
});

/** What deserves a look before a withdrawal is approved or paid. */
const warning = z.enum([
  "newAccount",
  "recovery",
  "barelyPlayed",
  "sharedAccount",
  "sharedDevice",
  "locked",
  "debt",
  "unverified",
  "secondApproval",
]);
export type Warning = z.output<typeof warning>;

/**
 * Lists withdrawals, oldest first, with whole account numbers. While money is held, a row has
 * `warnings`, which inform the operator and decide nothing:
 *
 * - `newAccount`: the payout account was added in the 7 days before the request.
 * - `recovery`: since 7 days before it, a password was changed, access was reset, a recovery code
 *   was used, or the authenticator or payment password was removed.
 * - `barelyPlayed`: counting from one of the last 20 deposits and incoming transfers of 30 days,
 *   under half of what came in was staked.
 * - `sharedAccount`: another member has had the same payout account.
 * - `sharedDevice`: another member has logged in from the same browser. A cookie tells this, so
 *   clearing cookies hides it.
 * - `locked`, `debt`: the member is locked, or owes money.
 * - `unverified`: an identity check is now required, and none is approved.
 * - `secondApproval`: one operator has approved it, and another must.
 */
export const listWithdrawals = defineCall({
  method: "GET",
  path: "/ops/withdrawals",
  access: OPERATOR,
  permission: "readBooks",
  personal: true,
  staleOn: ["queues"],
  request: z.object({
    /**
     * `payable` selects those that are approved and not yet paid in full, unless the member is
     * locked or a provider is `sending` them. `locked` selects those of locked members for which
     * money is still held.
     */
    status: z.optional(z.enum([...withdrawalStatus.options, "payable", "sending", "locked"])),
    ...paging(20, 100),
  }),
  response: z.object({
    content: z.array(
      z.extend(withdrawalSchema, {
        memberId: id,
        username: z.string(),
        lockReason: z.nullable(z.string()),
        /** The provider that is sending it, or else one that could. */
        payer: z.nullable(z.string()),
        isSending: z.boolean(),
        /** Empty once nothing is held. */
        warnings: z.array(warning),
      }),
    ),
    totalPages: count,
  }),
});

const decision = { method: "POST", access: OPERATOR, response: withdrawalState } as const;
/**
 * Without it, a locked member's withdrawal is refused with `member_locked`. It is for paying out an
 * account that stays closed, or for recording money that was already sent.
 */
const despiteLock = z.optional(z.boolean());

/**
 * Approves a pending withdrawal. If a provider can pay the member's account it is told to, unless
 * `byHand` is true. Otherwise the operator pays by their own means, and records that with `pay`.
 */
export const approveWithdrawal = defineCall({
  ...decision,
  path: "/ops/withdrawals/:id/approve",
  permission: "moveMoney",
  request: z.object({ id, despiteLock, byHand: z.optional(z.boolean()) }),
});

/**
 * Has a provider pay all that is left of an approved withdrawal. While it is being sent, it can be
 * neither paid nor rejected.
 */
export const sendWithdrawal = defineCall({
  ...decision,
  path: "/ops/withdrawals/:id/send",
  permission: "moveMoney",
  request: z.object({ id, despiteLock }),
});

/**
 * Rejects a withdrawal, and gives back whatever has not been paid. The member is told the reason.
 */
export const rejectWithdrawal = defineCall({
  ...decision,
  path: "/ops/withdrawals/:id/reject",
  permission: "moveMoney",
  request: z.object({ id, reason: text(200) }),
});

/**
 * Records that the operator has paid `amount`, or all that is left. A withdrawal can be paid in up
 * to 20 parts.
 */
export const payWithdrawal = defineCall({
  ...decision,
  path: "/ops/withdrawals/:id/pay",
  permission: "moveMoney",
  keyed: true,
  request: z.object({ id, amount: z.optional(askedAmount), despiteLock }),
});

/**
 * Closes one disputed part or, with no `partId`, all of them. `refunded` returns the money to the
 * balance, and `received` does not.
 */
export const resolveDispute = defineCall({
  ...decision,
  path: "/ops/withdrawals/:id/resolve",
  permission: "moveMoney",
  request: z.object({ id, outcome: z.enum(["received", "refunded"]), partId: z.optional(id) }),
});
