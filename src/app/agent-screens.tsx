import type { ReactNode } from "react";
import { usePlay } from "../hooks/games/use-play";
import { useContracts, useLogin } from "../hooks/data/use-stores";
import { lazyDialog } from "./loading/lazy-dialog";
import { lazyPage, PageBoundary } from "./loading/lazy-page";

const AgentHome = lazyPage(
  "agent-home",
  async () => (await import("./centres/agent-centre")).AgentHome,
);
const OfferPopup = lazyDialog(
  "offer",
  async () => (await import("../features/agent/contracts/offer-popup")).OfferPopup,
);

export const AgentCentreModal = lazyDialog(
  "agent-centre",
  async () => (await import("./centres/agent-centre")).AgentCentreModal,
);

export function AgentHomePage(): ReactNode {
  return (
    <PageBoundary>
      <AgentHome />
    </PageBoundary>
  );
}

/** An offer waits while a game is open, and while the login still owes something. */
export function OfferHost(): ReactNode {
  const { member } = useLogin();
  const { pending } = useContracts();
  const { playing } = usePlay();
  if (!member || member.owes || pending.length === 0) return null;
  return <OfferPopup key={member.id} waits={Boolean(playing)} />;
}
