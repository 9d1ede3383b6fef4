import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from "react";
import { useLocation, useMatch, useNavigate } from "react-router-dom";
import { GamePopup } from "../../features/play/game-popup";
import { PlayingGate } from "../../features/play/playing-gate";
import {
  type HistoryEntry,
  type ModalName,
  useHistoryEntry,
} from "../../hooks/navigation/use-history-entry";
import { usePlay } from "../../hooks/games/use-play";
import { useLogin } from "../../hooks/data/use-stores";
import { AuthDialog, AuthModal } from "./account-dialogs";
import { AgentCentreModal, OfferHost } from "../agent-screens";
import { ChatModal } from "../community-screens";
import { LiveBalance } from "../layout/live-balance";
import { MemberCentreModal } from "../centres/member-centre";
import { DepositModal, MessagesModal } from "./money-modals";
import { AnnouncementsModal, HelpModal, LicenceModal } from "./service-modals";

/** `guests` are visitors and trial accounts. */
const MODALS: Record<ModalName, { Modal: ComponentType; only?: "guests" | "members" }> = {
  login: { Modal: () => <AuthModal name="login" />, only: "guests" },
  register: { Modal: () => <AuthModal name="register" />, only: "guests" },
  member: { Modal: MemberCentreModal, only: "members" },
  agent: { Modal: AgentCentreModal, only: "members" },
  deposit: { Modal: DepositModal, only: "members" },
  messages: { Modal: MessagesModal, only: "members" },
  chat: { Modal: ChatModal, only: "members" },
  announcements: { Modal: AnnouncementsModal },
  help: { Modal: HelpModal },
  licence: { Modal: LicenceModal },
};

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
  const names = modals.filter((name) => MODALS[name].only !== (isGuest ? "members" : "guests"));

  return (
    <>
      {!isSeamless && !member?.owes && (
        <PlayingGate forVisitor={<AuthDialog start="login" onCancel={stop} />}>
          {(game) => <GamePopup playing={game} balance={<LiveBalance />} />}
        </PlayingGate>
      )}
      {names.map((name) => {
        const { Modal } = MODALS[name];
        return <Modal key={name} />;
      })}
      <OfferHost />
    </>
  );
}
