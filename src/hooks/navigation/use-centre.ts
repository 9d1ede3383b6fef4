import { createContext, useContext } from "react";
import { useLocation, useMatch, useNavigate } from "react-router-dom";
import { type HistoryEntry, useHistoryEntry } from "./use-history-entry";
import { useRealAccountOnly } from "./use-members-only";

/** Given by a centre that shows the member centre's pages as its own, to keep their links in it. */
export const CentreContext = createContext<{ open: (page: string) => void } | null>(null);

/** Opens a page of the member centre: over the current page, or in place if that is the centre. */
export function useCentre(): { open: (page: string) => void } {
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const entry = useHistoryEntry();
  const isRoute = useMatch("/member/*") !== null;
  const realAccountOnly = useRealAccountOnly();

  function show(page: string): void {
    const isOpen = entry.modals.includes("member");
    const state: HistoryEntry = isOpen
      ? { ...entry, page }
      : { modals: [...entry.modals, "member"], pushed: true, page };
    if (isRoute) void navigate(`/member/${page}`);
    else void navigate({ pathname, search, hash }, { state, replace: isOpen });
  }
  return useContext(CentreContext) ?? { open: (page) => realAccountOnly(() => show(page)) };
}
