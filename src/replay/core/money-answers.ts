import * as cashier from "../../protocol/cashier/deposit-calls";
import * as protection from "../../protocol/protection/calls";
import { getUpload } from "../../protocol/content/upload-calls";
import * as wallets from "../../protocol/cashier/wallet-calls";
import * as withdrawals from "../../protocol/cashier/withdrawal-calls";
import { type ErrorCode, refusal } from "../../protocol/errors";
import { DEFAULT_SETTINGS as SETTINGS } from "../../protocol/settings";
import { answer } from "./mock-answer";

const MOCK_ID = "mock";

const UNPROTECTED: protection.Protection = {
  limits: [],
  exclusion: null,
  underReview: false,
  realityCheckMinutes: null,
  dueCheck: null,
  rules: SETTINGS,
};

const refuse = (code: ErrorCode) => (): never => {
  throw refusal(code);
};

const order = (amount: number): cashier.DepositOrder => ({
  id: MOCK_ID,
  amount,
  status: "pending",
  paymentUrl: "about:blank",
});

/** A member with no history. These move no money: in a scenario, only its events do. */
export const MONEY_ANSWERS = [
  answer(cashier.getDepositChannels, () => ({
    channels: [{ channel: "sandbox", min: SETTINGS.minDeposit, max: SETTINGS.maxDeposit }],
  })),
  answer(cashier.createDeposit, ({ request }) => order(request.amount)),
  answer(cashier.cancelDeposit, refuse("deposit_not_found")),
  answer(cashier.getDeposit, refuse("deposit_not_found")),

  answer(withdrawals.getWithdrawalDesk, () => ({
    min: SETTINGS.minWithdrawal,
    max: SETTINGS.maxWithdrawal,
    recent: [],
  })),
  answer(withdrawals.requestWithdrawal, () => ({ id: MOCK_ID, status: "pending" as const })),
  answer(withdrawals.getWithdrawal, refuse("withdrawal_not_found")),
  answer(withdrawals.confirmReceipt, refuse("withdrawal_not_found")),
  answer(withdrawals.disputePayment, refuse("withdrawal_not_found")),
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
