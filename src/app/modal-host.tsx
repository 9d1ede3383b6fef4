import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from "react";
import { useLocation, useMatch, useNavigate } from "react-router-dom";
import { LoginDialog, LoginModal } from "../features/auth/login-modal";
import { DepositModal } from "../features/cashier/deposit-modal";
import { LinkStatus } from "../features/link/link-status";
import { MessagesModal } from "../features/messages/messages-modal";
import { GamePopup } from "../features/play/game-popup";
import { PlayingGate } from "../features/play/playing-gate";
import { Balance } from "../features/wallet/balance";
import { type ModalEntry, type ModalName, useOpenModals } from "../hooks/use-modal";
import { usePlay } from "../hooks/use-play";
import { useLogin } from "../hooks/use-stores";
import { lazyPage, PageBoundary } from "./lazy-page";

const MODALS: Record<ModalName, { Modal: ComponentType; only?: "visitors" | "members" }> = {
  login: { Modal: LoginModal, only: "visitors" },
  deposit: { Modal: DepositModal, only: "members" },
  messages: { Modal: MessagesModal, only: "members" },
  announcements: {
    Modal: lazyPage(
      async () =>
        (await import("../features/announcements/announcements-modal")).AnnouncementsModal,
    ),
  },
};

/** When the server ends a login, the login popup takes the place of whatever was open. */
function useLoginOnExpiry(): void {
  const { expired } = useLogin();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const showLogin = useEffectEvent(() => {
    void navigate(
      { pathname, search },
      { replace: true, state: { modals: ["login"] } satisfies ModalEntry },
    );
  });
  useEffect(() => {
    if (expired) showLogin();
  }, [expired]);
}

const LIVE_BALANCE = (
  <>
    <LinkStatus copy />
    <Balance copy />
  </>
);

export function ModalHost(): ReactNode {
  const isVisitor = useLogin().status === "visitor";
  const isSeamless = useMatch("/seamless") !== null;
  const { stop } = usePlay();
  const names = useOpenModals().filter(
    (name) => MODALS[name].only !== (isVisitor ? "members" : "visitors"),
  );
  useLoginOnExpiry();

  return (
    <>
      {!isSeamless && (
        <PlayingGate forVisitor={!names.includes("login") && <LoginDialog onCancel={stop} />}>
          {(playing) => <GamePopup playing={playing} balance={LIVE_BALANCE} />}
        </PlayingGate>
      )}
      {names.map((name) => {
        const { Modal } = MODALS[name];
        return (
          <PageBoundary key={name}>
            <Modal />
          </PageBoundary>
        );
      })}
    </>
  );
}
