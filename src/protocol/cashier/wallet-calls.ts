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

/** With `isSingle`, `wallets` lists only those that money was left in. */
export const getMerchantWallet = defineCall({
  method: "GET",
  path: "/wps/relay/GCS_merchantWallet",
  access: SIGNED_IN,
  content: "settings",
  staleOn: ["wallet.changed"],
  request: nothing,
  response: z.object({ isSingle: z.boolean(), wallets: z.array(vendorWallet) }),
});

/** `in` fills the vendor's wallet from the main one, and `out` takes money back. */
export const moveWalletMoney = defineCall({
  method: "POST",
  path: "/wps/relay/GCS_walletTransfer",
  access: REAL_ACCOUNTS,
  keyed: true,
  request: z.object({ vendor: id, direction: z.enum(["in", "out"]), amount: askedAmount }),
  response: z.object({ wallet: walletSchema }),
});

/** Empties every vendor's wallet into the main one. */
export const recallWallets = defineCall({
  method: "POST",
  path: "/wps/v2/wallets/recall",
  access: REAL_ACCOUNTS,
  keyed: true,
  request: nothing,
  response: z.object({ amount: count }),
});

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
