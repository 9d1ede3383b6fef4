import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useLocation, useMatch, useNavigate } from "react-router-dom";
import { OfferHost } from "../../features/agent/contracts/offer-host";
import { AuthDialog } from "../../features/auth/modals";
import { GamePopup } from "../../features/play/game-popup";
import { PendingResult } from "../../features/play/pending-result";
import { PlayingGate } from "../../features/play/playing-gate";
import { type HistoryEntry, useHistoryEntry } from "../../hooks/navigation/use-history-entry";
import { usePlay } from "../../hooks/games/use-play";
import { useLogin } from "../../hooks/data/use-stores";
import { InHistory } from "../../widgets/back-closes-dialogs";
import type { Modals } from "../../widgets/screens/declarations";
import { lazyDialog } from "../../widgets/screens/lazy-dialog";
import { LiveBalance } from "../layout/live-balance";
import { MemberCentreModal } from "../centres/member-centre";

declare module "../../hooks/navigation/use-history-entry" {
  interface ModalNames {
    member: true;
    agent: true;
  }
}

const declared = import.meta.glob<Modals>("../../features/*/modals.tsx", {
  eager: true,
  import: "MODALS",
});

const AgentCentreModal = lazyDialog(
  async () => (await import("../centres/agent-centre")).AgentCentreModal,
);

const CENTRES: Modals = {
  member: { Modal: MemberCentreModal, only: "members" },
  agent: { Modal: AgentCentreModal, only: "members" },
};

const MODALS = new Map(
  [CENTRES, ...Object.values(declared)].flatMap((some) => Object.entries(some)),
);

/** When the server ends a login, the login popup takes the place of whatever was open. */
function useLoginOnExpiry(pageAsksForLogin: boolean): void {
  const { expired } = useLogin();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const showLogin = useEffectEvent(() => {
    void navigate(
      { pathname, search },
      {
        replace: true,
        state: { modals: pageAsksForLogin ? [] : ["login"] } satisfies HistoryEntry,
      },
    );
  });
  useEffect(() => {
    if (expired) showLogin();
  }, [expired]);
}

export function ModalHost(): ReactNode {
  const { status, member } = useLogin();
  const isAgentPage = /^\/agent/i.test(useLocation().pathname);
  const isSeamless = useMatch("/seamless") !== null;
  const { playing, stop } = usePlay();
  const { modals } = useHistoryEntry();
  const needsLogin = !isSeamless && playing?.trial === false;
  useLoginOnExpiry(needsLogin || isAgentPage);

  // A game that waits for the login must open first, or it would cover the modals over it.
  if (needsLogin && status === "loading") return null;
  const isGuest = status === "visitor" || member?.role === "trial";

  return (
    <>
      <InHistory>
        {!isSeamless && !member?.owes && (
          <PlayingGate forVisitor={<AuthDialog start="login" onCancel={stop} />}>
            {(game) => <GamePopup playing={game} balance={<LiveBalance />} />}
          </PlayingGate>
        )}
        <PendingResult />
        {modals.map((name) => {
          const { Modal, only } = MODALS.get(name) ?? {};
          return Modal && only !== (isGuest ? "members" : "guests") && <Modal key={name} />;
        })}
      </InHistory>
      <OfferHost />
    </>
  );
}
