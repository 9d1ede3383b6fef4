import * as cashier from "../../protocol/cashier/deposit-calls";
import { deleteMessages, getMessages, readMessages } from "../../protocol/community/message-calls";
import * as payout from "../../protocol/cashier/payout-account-calls";
import * as protection from "../../protocol/protection/calls";
import * as records from "../../protocol/records/calls";
import { getUpload, uploadImage } from "../../protocol/content/upload-calls";
import * as wallets from "../../protocol/cashier/wallet-calls";
import * as withdrawals from "../../protocol/cashier/withdrawal-calls";
import { type ErrorCode, refusal } from "../../protocol/errors";
import type { ReportPage } from "../../protocol/report";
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

function emptyReport<const Name extends string>(
  ...totals: Name[]
): () => ReportPage<never, Record<Name, number>> {
  return () => {
    const asOf = new Date().toISOString();
    const today = asOf.slice(0, 10);
    return {
      content: [],
      totals: Object.fromEntries(totals.map((name) => [name, 0])) as Record<Name, number>,
      totalPages: 0,
      totalRows: 0,
      newer: 0,
      asOf,
      days: { from: today, to: today, earliest: today, latest: today },
    };
  };
}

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
  answer(cashier.getDeposit, refuse("deposit_not_found")),

  answer(payout.getPayoutAccounts, () => ({ accounts: [], payeeName: null })),
  answer(payout.addPayoutAccount, () => ({ id: MOCK_ID })),
  answer(payout.removePayoutAccount, () => ({})),
  answer(withdrawals.getWithdrawalDesk, () => ({
    min: SETTINGS.minWithdrawal,
    max: SETTINGS.maxWithdrawal,
    recent: [],
  })),
  answer(withdrawals.requestWithdrawal, () => ({ id: MOCK_ID, status: "pending" as const })),
  answer(withdrawals.getWithdrawal, refuse("withdrawal_not_found")),
  answer(withdrawals.confirmReceipt, refuse("withdrawal_not_found")),
  answer(withdrawals.disputePayment, refuse("withdrawal_not_found")),
  answer(uploadImage, () => ({ id: MOCK_ID })),
  answer(getUpload, refuse("upload_not_found")),

  answer(wallets.getMerchantWallet, () => ({ isSingle: true, wallets: [] })),
  answer(wallets.moveWalletMoney, refuse("single_wallet")),
  answer(wallets.recallWallets, () => ({ amount: 0 })),
  answer(wallets.getUpline, () => ({ enabled: true, upline: null })),
  answer(wallets.transferToUpline, refuse("no_upline")),

  answer(records.getTransactions, emptyReport("moneyIn", "moneyOut", "net")),
  answer(records.getBets, emptyReport("stake", "payout", "net")),
  answer(records.getDepositRecord, emptyReport("credited", "pending")),
  answer(records.getWithdrawalRecord, emptyReport("paid", "held")),
  answer(
    records.getProfit,
    emptyReport("deposits", "withdrawals", "stakes", "wins", "result", "other"),
  ),
  answer(records.getLifetime, () => ({ deposits: 0, withdrawals: 0, netDeposits: 0 })),

  answer(getMessages, () => ({ content: [], totalPages: 0 })),
  answer(readMessages, () => ({})),
  answer(deleteMessages, () => ({})),

  ...[
    protection.getProtection,
    protection.setLimit,
    protection.confirmLimit,
    protection.exclude,
    protection.setRealityCheck,
    protection.answerRealityCheck,
  ].map((call) => answer(call, () => UNPROTECTED)),
];
