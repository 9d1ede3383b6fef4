import type { ContractKind } from "../../protocol/live/member-state";
import type { CentrePage } from "../../widgets/screens/declarations";
import { type CentrePages, inMenuOrder } from "./centre-page";
import { MEMBER_PAGES } from "./member-pages";

const declared = import.meta.glob<CentrePage[]>("../../features/*/agent-pages.tsx", {
  eager: true,
  import: "PAGES",
});

const PAGES = [
  ...Object.values(declared).flat(),
  ...MEMBER_PAGES.flatMap((page) => (page.forAgents ? { ...page, ...page.forAgents } : [])),
];

/** The agent centre's menu for someone who holds these kinds of contract. */
export function agentMenu(held: readonly ContractKind[]): CentrePages {
  return inMenuOrder(PAGES.filter(({ contract }) => !contract || held.includes(contract)));
}
