import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useModal } from "../../hooks/navigation/use-modal";
import { Modal } from "../../ui/overlays/modal";
import type { Modals } from "../../widgets/screens/declarations";
import { lazyPage, PageBoundary } from "../../widgets/screens/lazy-page";

declare module "../../hooks/navigation/use-history-entry" {
  interface ModalNames {
    deposit: true;
  }
}

const DepositDesk = lazyPage(async () => (await import("./deposit-desk")).DepositDesk);

/** A deposit without the rest of the centre, small enough to stand over a game. */
function DepositModal(): ReactNode {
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

export const MODALS: Modals = { deposit: { Modal: DepositModal, only: "members" } };
