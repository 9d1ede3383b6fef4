import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useModal } from "../../hooks/navigation/use-modal";
import { Modal } from "../../ui/overlays/modal";
import { BackClosesDialogs } from "../../widgets/back-closes-dialogs";
import type { Modals } from "../../widgets/screens/declarations";
import { lazyPage, PageBoundary } from "../../widgets/screens/lazy-page";

declare module "../../hooks/navigation/use-history-entry" {
  interface ModalNames {
    messages: true;
  }
}

const Inbox = lazyPage(async () => (await import("./inbox")).Inbox);

function MessagesModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("messages");
  return (
    <Modal title={t("messages.title")} size="wide" onClose={close}>
      <PageBoundary>
        <BackClosesDialogs scope="messages">
          <Inbox />
        </BackClosesDialogs>
      </PageBoundary>
    </Modal>
  );
}

export const MODALS: Modals = { messages: { Modal: MessagesModal, only: "members" } };
