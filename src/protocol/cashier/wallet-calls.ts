import * as z from "zod/mini";
import { askedAmount } from "./asked-amount";
import { defineCall, nothing } from "../call";
import { count, id, text } from "../fields";
import { walletSchema } from "../live/member-state";
import { amount } from "../money/money";
import { REAL_ACCOUNTS, SIGNED_IN } from "../roles";
import { givenPaymentPassword } from "./payout-account-calls";

export const MAX_REMARK_LENGTH = 100;

const vendorWallet = z.object({
  vendor: id,
  name: z.string(),
  iconUrl: z.string(),
  balance: count,
  /** The part of `balance` that is bonus money. */
  bonus: count,
});
export type VendorWallet = z.output<typeof vendorWallet>;

/** Lists the vendor wallets. With `isSingle` on, it lists only those that money was left in. */
export const getMerchantWallet = defineCall({
  method: "GET",
  path: "/wps/relay/GCS_merchantWallet",
  access: SIGNED_IN,
  content: "settings",
  staleOn: ["wallet.changed"],
  request: nothing,
  response: z.object({ isSingle: z.boolean(), wallets: z.array(vendorWallet) }),
});

/**
 * Moves money between the main wallet and a vendor's. `in` fills the vendor's wallet, and `out`
 * takes money back, which works even after the operator has turned `isSingle` on again.
 *
 * Cash moves first, and bonus money stays bonus money. If a stake needs bonus money while cash lies
 * in another wallet, the two change places first, and each wallet keeps its balance.
 */
export const moveWalletMoney = defineCall({
  method: "POST",
  path: "/wps/relay/GCS_walletTransfer",
  access: REAL_ACCOUNTS,
  keyed: true,
  request: z.object({ vendor: id, direction: z.enum(["in", "out"]), amount: askedAmount }),
  response: z.object({ wallet: walletSchema }),
});

/** Empties every vendor wallet into the main one. */
export const recallWallets = defineCall({
  method: "POST",
  path: "/wps/v2/wallets/recall",
  access: REAL_ACCOUNTS,
  keyed: true,
  request: nothing,
  response: z.object({ amount: count }),
});

/** Says whether the member can transfer to their upline, and who that is. */
export const getUpline = defineCall({
  method: "GET",
  path: "/wps/v2/transfers/upline",
  access: REAL_ACCOUNTS,
  content: "settings",
  request: nothing,
  response: z.object({ enabled: z.boolean(), upline: z.nullable(z.string()) }),
});

/** Confirms that taking this money out may forfeit a deposit bonus. */
export const forfeitBonus = z.optional(z.boolean());

/** What every transfer between members is asked with. */
export const transferFields = {
  amount: askedAmount,
  remark: z.optional(text(MAX_REMARK_LENGTH)),
  paymentPassword: givenPaymentPassword,
  forfeitBonus,
};

/**
 * Sends cash to the direct upline. A transfer is final, and counts toward the recipient's deposit
 * limit. If the recipient's protection refuses it, the sender sees only `recipient_unavailable`.
 */
export const transferToUpline = defineCall({
  method: "POST",
  path: "/wps/v2/transfers/upline",
  access: REAL_ACCOUNTS,
  keyed: true,
  sealed: true,
  rateLimit: 60,
  request: z.object(transferFields),
  response: z.object({ amount, wallet: walletSchema }),
});
