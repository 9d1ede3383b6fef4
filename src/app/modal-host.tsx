import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from "react";
import { useLocation, useMatch, useNavigate } from "react-router-dom";
import { AnnouncementsModal } from "../features/announcements/announcements-modal";
import { LoginDialog, LoginModal } from "../features/auth/login-modal";
import { DepositModal } from "../features/cashier/deposit-modal";
import { MessagesModal } from "../features/messages/messages-modal";
import { GamePopup } from "../features/play/game-popup";
import { PlayingGate } from "../features/play/playing-gate";
import { type HistoryEntry, type ModalName, useHistoryEntry } from "../hooks/use-history-entry";
import { usePlay } from "../hooks/use-play";
import { useLogin } from "../hooks/use-stores";
import { LiveBalance } from "./live-balance";
import { MemberCentreModal } from "./member-centre";

const MODALS: Record<ModalName, { Modal: ComponentType; only?: "visitors" | "members" }> = {
  login: { Modal: LoginModal, only: "visitors" },
  member: { Modal: MemberCentreModal, only: "members" },
  deposit: { Modal: DepositModal, only: "members" },
  messages: { Modal: MessagesModal, only: "members" },
  announcements: { Modal: AnnouncementsModal },
};

/** When the server ends a login, the login popup takes the place of whatever was open. */
function useLoginOnExpiry(gameAsksForLogin: boolean): void {
  const { expired } = useLogin();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const showLogin = useEffectEvent(() => {
    void navigate(
      { pathname, search },
      {
        replace: true,
        state: { modals: gameAsksForLogin ? [] : ["login"] } satisfies HistoryEntry,
      },
    );
  });
  useEffect(() => {
    if (expired) showLogin();
  }, [expired]);
}

export function ModalHost(): ReactNode {
  const { status } = useLogin();
  const isSeamless = useMatch("/seamless") !== null;
  const { playing, stop } = usePlay();
  const { modals } = useHistoryEntry();
  const needsLogin = !isSeamless && playing?.trial === false;
  useLoginOnExpiry(needsLogin);

  // A game that waits for the login must open first, or it would cover the modals over it.
  if (needsLogin && status === "loading") return null;
  const names = modals.filter(
    (name) => MODALS[name].only !== (status === "visitor" ? "members" : "visitors"),
  );

  return (
    <>
      {!isSeamless && (
        <PlayingGate forVisitor={<LoginDialog onCancel={stop} />}>
          {(game) => <GamePopup playing={game} balance={<LiveBalance />} />}
        </PlayingGate>
      )}
      {names.map((name) => {
        const { Modal } = MODALS[name];
        return <Modal key={name} />;
      })}
    </>
  );
}
