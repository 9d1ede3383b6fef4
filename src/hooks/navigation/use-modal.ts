import { useLocation, useNavigate } from "react-router-dom";
import {
  type HistoryEntry,
  type ModalName,
  useHistoryEntry,
  useLeaveEntry,
} from "./use-history-entry";

/** How one feature opens another's modal without importing it. */
export function useModal(name: ModalName): { open: () => void; close: () => void } {
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const { modals, pushed = false, page } = useHistoryEntry();
  const leave = useLeaveEntry();

  const others = modals.filter((other) => other !== name);
  const show = (state: HistoryEntry, replace: boolean): void =>
    void navigate({ pathname, search, hash }, { state: { page, ...state }, replace });

  return {
    open() {
      if (!modals.includes(name)) show({ modals: [...others, name], pushed: true }, false);
    },
    close() {
      if (modals.includes(name))
        leave(pushed && modals.at(-1) === name, () => show({ modals: others }, true));
    },
  };
}
