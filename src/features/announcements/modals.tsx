import type { Modals } from "../../widgets/screens/declarations";
import { lazyDialog } from "../../widgets/screens/lazy-dialog";

declare module "../../hooks/navigation/use-history-entry" {
  interface ModalNames {
    announcements: true;
  }
}

export const MODALS: Modals = {
  announcements: {
    Modal: lazyDialog(async () => (await import("./announcements-modal")).AnnouncementsModal),
  },
};
