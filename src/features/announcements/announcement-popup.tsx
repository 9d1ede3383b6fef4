import { type ReactNode, useState } from "react";
import { useMatch } from "react-router-dom";
import type { Announcements } from "../../hooks/site/use-announcements";
import { useHistoryEntry } from "../../hooks/navigation/use-history-entry";
import { usePlay } from "../../hooks/games/use-play";
import { useLogin } from "../../hooks/data/use-stores";
import { UNTIL_LOGOUT, useTabFlag } from "../../hooks/account/use-tab-flag";
import { Modal } from "../../ui/overlays/modal";
import { Paginator } from "../../ui/controls/paginator";
import { SafeHtml } from "../../ui/media/safe-html";

/** Shows the popups meant for this reader, once per browser session, when nothing else is open. */
export function AnnouncementPopup({
  popups,
}: {
  readonly popups: Announcements["popup"];
}): ReactNode {
  const { status, member } = useLogin();
  const [closed, close] = useTabFlag(
    member ? UNTIL_LOGOUT.memberPopup : UNTIL_LOGOUT.visitorPopup,
    member?.id,
  );
  const isBusy = [
    useHistoryEntry().modals.length > 0,
    usePlay().playing,
    // Its pages are forms, which a popup would interrupt.
    useMatch("/member/*"),
    status === "loading",
  ].some(Boolean);
  const [page, setPage] = useState(1);

  const wanted = member ? ["A", member.firstTimeLogin && member.role !== "trial" && "F"] : ["B"];
  const due = popups.filter(({ execution }) => wanted.includes(execution));
  const shown = due[page - 1] ?? due[0];
  if (closed || isBusy || !shown) return null;

  return (
    <Modal title={shown.title} size="wide" onClose={close}>
      <SafeHtml html={shown.content} />
      <Paginator page={due.indexOf(shown) + 1} totalPages={due.length} onChange={setPage} />
    </Modal>
  );
}
