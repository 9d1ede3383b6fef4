import type { ReactNode } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { useLogin } from "../../hooks/data/use-stores";
import type { HistoryEntry, ModalName } from "../../hooks/navigation/use-history-entry";

interface HomeWithProps {
  readonly modal: ModalName;
  /** A visitor is asked to log in over it. */
  readonly needsLogin?: boolean;
}

/** Home, with a popup over it. The query comes along, since it may hold an invitation. */
export function HomeWith({ modal, needsLogin }: HomeWithProps): ReactNode {
  const asksForLogin = useLogin().status === "visitor" && needsLogin;
  const state: HistoryEntry = { modals: asksForLogin ? [modal, "login"] : [modal] };
  return <Navigate to={{ pathname: "/", search: useLocation().search }} state={state} replace />;
}
