import type { ReactNode } from "react";
import { AccountDialogs } from "../overlays/account-dialogs";
import { ModalHost } from "../overlays/modal-host";

// What `Later` fetches: all that a visitor's first screen can do without.

export { NoticeToasts } from "../../features/notices/notice-toasts";
export { LanguageMenu } from "../../features/preferences/language-menu";
export { ServiceDialog } from "../../features/service/service-dialog";
export { MemberCentrePage } from "../centres/member-centre";
export { MemberControls } from "../layout/member-controls";
export { PortalDrawer } from "../layout/portal-drawer";

export function Dialogs(): ReactNode {
  return (
    <>
      <ModalHost />
      <AccountDialogs />
    </>
  );
}
