import { useMemo } from "react";
import type { ModalName } from "../stores/modals";
import { useRuntime } from "./runtime-context";

export type { ModalName };

/** How one feature opens another's modal without importing it. */
export function useModal(name: ModalName): { open: () => void; close: () => void } {
  const { changeModals } = useRuntime();
  return useMemo(
    () => ({
      open: () => changeModals({ kind: "open", name }),
      close: () => changeModals({ kind: "close", name }),
    }),
    [changeModals, name],
  );
}
