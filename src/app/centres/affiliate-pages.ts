import { FilePenLine, Handshake } from "lucide-react";
import type { CentrePage } from "./centre-page";
import { lazyPage } from "../loading/lazy-page";

/** What the member centre shows of the agents' world. */
export const AFFILIATE_PAGES: readonly CentrePage[] = [
  {
    name: "contracts",
    icon: FilePenLine,
    title: "contracts.title",
    badge: "contracts",
    flag: "AGENTPOLICY3",
    Page: lazyPage(
      "own-contracts",
      async () =>
        (await import("../../features/agent/contracts/contracts-page")).MemberContractsPage,
    ),
  },
  {
    name: "affiliate",
    icon: Handshake,
    title: "affiliate.title",
    flag: "AGENTPOLICY3",
    Page: lazyPage(
      "affiliate",
      async () => (await import("../../features/agent/application-page")).ApplicationPage,
    ),
  },
];
