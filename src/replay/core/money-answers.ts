import * as cashier from "../../protocol/cashier/deposit-calls";
import * as protection from "../../protocol/protection/calls";
import { getUpload } from "../../protocol/content/upload-calls";
import * as wallets from "../../protocol/cashier/wallet-calls";
import { type ErrorCode, refusal } from "../../protocol/errors";
import { DEFAULT_SETTINGS as SETTINGS } from "../../protocol/settings";
import { answer } from "./mock-answer";

const UNPROTECTED: protection.Protection = {
  limits: [],
  imposed: [],
  offersLimit: false,
  exclusion: null,
  underReview: false,
  realityCheckMinutes: null,
  dueCheck: null,
  rules: SETTINGS,
};

const refuse = (code: ErrorCode) => (): never => {
  throw refusal(code);
};

/** A member with one wallet, no upline and no limits. */
export const MONEY_ANSWERS = [
  answer(cashier.getDepositChannels, () => ({
    channels: [{ channel: "sandbox", min: SETTINGS.minDeposit, max: SETTINGS.maxDeposit }],
  })),
  answer(getUpload, refuse("upload_not_found")),

  answer(wallets.getMerchantWallet, () => ({ isSingle: true, wallets: [] })),
  answer(wallets.moveWalletMoney, refuse("single_wallet")),
  answer(wallets.getUpline, () => ({ enabled: true, upline: null })),
  answer(wallets.transferToUpline, refuse("no_upline")),

  ...[
    protection.getProtection,
    protection.setLimit,
    protection.confirmLimit,
    protection.exclude,
    protection.setRealityCheck,
    protection.answerRealityCheck,
  ].map((call) => answer(call, () => UNPROTECTED)),
];
