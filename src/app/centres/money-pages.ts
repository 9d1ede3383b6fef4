import {
  ArrowDownToLine,
  ArrowUpFromLine,
  ChartColumn,
  Dices,
  FileDown,
  FileUp,
  HeartHandshake,
  Mail,
  ReceiptText,
  Send,
  Wallet,
} from "lucide-react";
import type { CentrePage } from "./centre-page";
import { lazyPage } from "../loading/lazy-page";

/** The pages about a member's own money, by name, for any centre's menu to choose from. */
export const MONEY_PAGES = {
  wallet: {
    name: "transferFund",
    icon: Wallet,
    title: "wallets.title",
    Page: lazyPage(
      "wallet",
      async () => (await import("../../features/wallet/wallet-page")).WalletPage,
    ),
  },
  deposit: {
    name: "depositv2",
    icon: ArrowDownToLine,
    title: "deposit.title",
    Page: lazyPage(
      "deposit",
      async () => (await import("../../features/cashier/deposit-page")).DepositPage,
    ),
  },
  withdraw: {
    name: "withdraw",
    icon: ArrowUpFromLine,
    title: "withdraw.title",
    Page: lazyPage(
      "withdraw",
      async () => (await import("../../features/cashier/withdraw-page")).WithdrawPage,
    ),
  },
  upline: {
    name: "transferUpline",
    icon: Send,
    title: "transfer.title",
    Page: lazyPage(
      "upline",
      async () => (await import("../../features/wallet/upline-page")).UplinePage,
    ),
  },
  bets: {
    name: "personalHistoryCopy",
    icon: Dices,
    title: "records.titles.bets",
    Page: lazyPage(
      "bets",
      async () => (await import("../../features/records/betting-record")).BettingRecord,
    ),
  },
  account: {
    name: "transactionHistory",
    icon: ReceiptText,
    title: "records.titles.account",
    Page: lazyPage(
      "entries",
      async () => (await import("../../features/records/account-record")).AccountRecord,
    ),
  },
  deposits: {
    name: "depositRecord",
    icon: FileDown,
    title: "records.titles.deposits",
    Page: lazyPage(
      "deposits",
      async () => (await import("../../features/cashier/deposit-record")).DepositRecord,
    ),
  },
  withdrawals: {
    name: "withdrawalRecord",
    icon: FileUp,
    title: "records.titles.withdrawals",
    Page: lazyPage(
      "withdrawals",
      async () => (await import("../../features/cashier/withdrawal-record")).WithdrawalRecord,
    ),
  },
  profit: {
    name: "personalProfit",
    icon: ChartColumn,
    title: "records.titles.profit",
    Page: lazyPage(
      "profit",
      async () => (await import("../../features/records/profit-page")).ProfitPage,
    ),
  },
  messages: {
    name: "messageV2",
    icon: Mail,
    title: "messages.title",
    badge: "messages",
    Page: lazyPage("inbox", async () => (await import("../../features/messages/inbox")).Inbox),
  },
  protection: {
    name: "playerProtection",
    icon: HeartHandshake,
    title: "protection.title",
    Page: lazyPage(
      "protection",
      async () => (await import("../../features/protection/protection-page")).ProtectionPage,
    ),
  },
} satisfies Record<string, CentrePage>;
