import { type ReactNode, useEffect } from "react";
import { useHistoryEntry } from "../../hooks/navigation/use-history-entry";
import { usePlay } from "../../hooks/games/use-play";
import { useReferral } from "../../hooks/account/use-referral";
import { useLogin } from "../../hooks/data/use-stores";
import { Later } from "../loading/later";

/** A visitor needs no dialog's code until they open one. */
export function DialogHost(): ReactNode {
  const { status, expired } = useLogin();
  const { modals } = useHistoryEntry();
  const { playing } = usePlay();
  useReferral();
  // Otherwise the form's code would be asked for only once the dialogs' had come.
  const wantsForm = modals.includes("login") || modals.includes("register");
  useEffect(() => {
    if (wantsForm) import("../../features/auth/auth-dialog").catch(() => undefined);
  }, [wantsForm]);
  const wanted = status !== "visitor" || expired || modals.length > 0 || playing !== undefined;
  return <Later wanted={wanted}>{({ Dialogs }) => <Dialogs />}</Later>;
}

export function ToastHost(): ReactNode {
  const wanted = useLogin().status !== "visitor";
  return <Later wanted={wanted}>{({ NoticeToasts }) => <NoticeToasts />}</Later>;
}
