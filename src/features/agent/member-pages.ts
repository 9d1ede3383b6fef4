import { FilePenLine, Handshake } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "contracts",
    place: 190,
    icon: FilePenLine,
    title: "contracts.title",
    badge: "contracts",
    flag: "AGENTPOLICY3",
    Page: lazyPage(async () => (await import("./contracts/contracts-page")).MemberContractsPage),
  },
  {
    name: "affiliate",
    place: 200,
    icon: Handshake,
    title: "affiliate.title",
    flag: "AGENTPOLICY3",
    Page: lazyPage(async () => (await import("./application-page")).ApplicationPage),
  },
];
