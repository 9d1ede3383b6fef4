import { useLocation, useMatch, useNavigate } from "react-router-dom";
import { type HistoryEntry, useHistoryEntry } from "./use-history-entry";

/** Opens a page of the agent centre: over the current page, or in place if that is the centre. */
export function useAgentCentre(): { open: (page?: string) => void } {
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const entry = useHistoryEntry();
  const isRoute = useMatch("/agentHome/*") !== null;

  function open(page = "agentTeamOverview"): void {
    const isOpen = entry.modals.includes("agent");
    // The two centres' overlays share `page`, so one takes the other's place.
    const others = entry.modals.filter((name) => name !== "member");
    const isSwap = others.length < entry.modals.length;
    const state: HistoryEntry = isOpen
      ? { ...entry, page }
      : { modals: [...others, "agent"], pushed: isSwap ? entry.pushed : true, page };
    if (isRoute) void navigate(`/agentHome/${page}`);
    else void navigate({ pathname, search, hash }, { state, replace: isOpen || isSwap });
  }
  return { open };
}
