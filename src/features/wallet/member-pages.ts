import { Send, Wallet } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "transferFund",
    place: 20,
    icon: Wallet,
    title: "wallets.title",
    Page: lazyPage(async () => (await import("./wallet-page")).WalletPage),
  },
  {
    name: "transferUpline",
    place: 50,
    icon: Send,
    title: "transfer.title",
    Page: lazyPage(async () => (await import("./upline-page")).UplinePage),
  },
];
