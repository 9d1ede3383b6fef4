import { lazyDialog } from "../loading/lazy-dialog";

export const AnnouncementsModal = lazyDialog(
  "announcements",
  async () => (await import("../../features/announcements/announcements-modal")).AnnouncementsModal,
);
export const HelpModal = lazyDialog(
  "help",
  async () => (await import("../../features/help/help-modal")).HelpModal,
);
export const LicenceModal = lazyDialog(
  "licence",
  async () => (await import("../../features/service/licence-modal")).LicenceModal,
);
