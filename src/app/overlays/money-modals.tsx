import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useModal } from "../../hooks/navigation/use-modal";
import { useLogin } from "../../hooks/data/use-stores";
import { Modal } from "../../ui/overlays/modal";
import { BackClosesDialogs } from "../../widgets/back-closes-dialogs";
import { lazyDialog } from "../loading/lazy-dialog";
import { lazyPage, PageBoundary } from "../loading/lazy-page";
import { MONEY_PAGES } from "../centres/money-pages";

const DepositDesk = lazyPage(
  "deposit-desk",
  async () => (await import("../../features/cashier/deposit-desk")).DepositDesk,
);
const RealityCheck = lazyDialog(
  "reality-check",
  async () => (await import("../../features/protection/reality-check")).RealityCheck,
);

/** A deposit without the rest of the centre, small enough to stand over a game. */
export function DepositModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("deposit");
  return (
    <Modal title={t("deposit.title")} onClose={close}>
      <PageBoundary>
        <DepositDesk onDone={close} />
      </PageBoundary>
    </Modal>
  );
}

export function MessagesModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("messages");
  return (
    <Modal title={t("messages.title")} size="wide" onClose={close}>
      <PageBoundary>
        <BackClosesDialogs scope="messages">
          <MONEY_PAGES.messages.Page />
        </BackClosesDialogs>
      </PageBoundary>
    </Modal>
  );
}

export function RealityCheckHost(): ReactNode {
  const { member } = useLogin();
  return member && member.role !== "trial" && <RealityCheck />;
}
