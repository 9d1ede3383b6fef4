import { ArrowDownToLine, ArrowUpFromLine, FileDown, FileUp } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "depositv2",
    place: 30,
    icon: ArrowDownToLine,
    title: "deposit.title",
    forAgents: { place: 170 },
    Page: lazyPage(async () => (await import("./deposit-page")).DepositPage),
  },
  {
    name: "withdraw",
    place: 40,
    icon: ArrowUpFromLine,
    title: "withdraw.title",
    forAgents: { place: 180 },
    Page: lazyPage(async () => (await import("./withdraw-page")).WithdrawPage),
  },
  {
    name: "depositRecord",
    place: 80,
    icon: FileDown,
    title: "records.titles.deposits",
    Page: lazyPage(async () => (await import("./deposit-record")).DepositRecord),
  },
  {
    name: "withdrawalRecord",
    place: 90,
    icon: FileUp,
    title: "records.titles.withdrawals",
    Page: lazyPage(async () => (await import("./withdrawal-record")).WithdrawalRecord),
  },
];
