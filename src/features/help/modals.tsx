import type { Modals } from "../../widgets/screens/declarations";
import { lazyDialog } from "../../widgets/screens/lazy-dialog";

declare module "../../hooks/navigation/use-history-entry" {
  interface ModalNames {
    help: true;
  }
}

export const MODALS: Modals = {
  help: { Modal: lazyDialog(async () => (await import("./help-modal")).HelpModal) },
};
