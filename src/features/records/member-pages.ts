import { ChartColumn, Dices, ReceiptText } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "personalHistoryCopy",
    place: 60,
    icon: Dices,
    title: "records.titles.bets",
    Page: lazyPage(async () => (await import("./betting-record")).BettingRecord),
  },
  {
    name: "transactionHistory",
    place: 70,
    icon: ReceiptText,
    title: "records.titles.account",
    forAgents: { place: 140, title: "agent.accountDetails" },
    Page: lazyPage(async () => (await import("./account-record")).AccountRecord),
  },
  {
    name: "personalProfit",
    place: 100,
    icon: ChartColumn,
    title: "records.titles.profit",
    Page: lazyPage(async () => (await import("./profit-page")).ProfitPage),
  },
];
