import type { ReactNode } from "react";
import { useAnnouncements } from "../../hooks/site/use-announcements";
import { useLogin } from "../../hooks/data/use-stores";
import { lazyDialog } from "../../widgets/screens/lazy-dialog";

const AnnouncementPopup = lazyDialog(
  async () => (await import("../../features/announcements/announcement-popup")).AnnouncementPopup,
);

/** The operator's popups. A visitor for whom there is none needs none of their code. */
export function PopupHost(): ReactNode {
  const isVisitor = useLogin().status === "visitor";
  const popups = useAnnouncements().data?.popup.filter(
    ({ execution }) => !isVisitor || execution === "B",
  );
  return popups?.length ? <AnnouncementPopup popups={popups} /> : null;
}
