import type { Modals } from "../../widgets/screens/declarations";
import { lazyDialog } from "../../widgets/screens/lazy-dialog";

declare module "../../hooks/navigation/use-history-entry" {
  interface ModalNames {
    chat: true;
  }
}

export const MODALS: Modals = {
  chat: {
    Modal: lazyDialog(async () => (await import("./chat-modal")).ChatModal),
    only: "members",
  },
};
