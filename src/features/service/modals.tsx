import type { Modals } from "../../widgets/screens/declarations";
import { lazyDialog } from "../../widgets/screens/lazy-dialog";

declare module "../../hooks/navigation/use-history-entry" {
  interface ModalNames {
    licence: true;
  }
}

export const MODALS: Modals = {
  licence: {
    Modal: lazyDialog(async () => (await import("./licence-modal")).LicenceModal),
  },
};
