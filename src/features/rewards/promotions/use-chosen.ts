import { useSearchParams } from "react-router-dom";
import {
  type HistoryEntry,
  useHistoryEntry,
  useLeaveEntry,
} from "../../../hooks/navigation/use-history-entry";

const PARAMETER = "id";
const OPENED_HERE: HistoryEntry = { modals: [], pushed: true };

export const linkTo = (id: string) => ({
  to: { search: new URLSearchParams({ [PARAMETER]: id }).toString() },
  state: OPENED_HERE,
});

/** The promotion that is open is part of the address, so a link opens it and Back closes it. */
export function useChosen(): { id: string | null; close: () => void } {
  const [query, setQuery] = useSearchParams();
  const { pushed = false } = useHistoryEntry();
  const leave = useLeaveEntry();
  return {
    id: query.get(PARAMETER),
    close: () => leave(pushed, () => setQuery({}, { replace: true })),
  };
}
