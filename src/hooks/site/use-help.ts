import { useLocation, useNavigate } from "react-router-dom";
import { type HistoryEntry, useHistoryEntry } from "../navigation/use-history-entry";

/** The articles that every installation has. `term` holds the terms of use. */
export type HelpTopic =
  | "start"
  | "deposit"
  | "withdraw"
  | "bonus"
  | "balance"
  | "games"
  | "responsible"
  | "privacy"
  | "term";

/** Opens the help centre at an article, over whatever is open. Closing it comes back to that. */
export function useHelp(): (topic: HelpTopic) => void {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const entry = useHistoryEntry();
  const others = entry.modals.filter((name) => name !== "help");

  return (topic) => {
    const state: HistoryEntry = { ...entry, modals: [...others, "help"], pushed: true };
    void navigate({ pathname, search, hash: topic }, { state });
  };
}
