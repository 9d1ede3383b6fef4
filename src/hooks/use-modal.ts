import { useRef } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import * as z from "zod/mini";

const modalName = z.enum(["login", "deposit", "messages", "announcements"]);
export type ModalName = z.output<typeof modalName>;

/**
 * Open modals are part of the history entry, so Back closes the top one and a reload keeps them.
 * `pushed` says that the entry before this one is the same page without that modal.
 */
const entrySchema = z.object({ modals: z.array(modalName), pushed: z.optional(z.boolean()) });
export type ModalEntry = z.output<typeof entrySchema>;

function useEntry(): ModalEntry {
  return entrySchema.safeParse(useLocation().state).data ?? { modals: [] };
}

/** Bottom first. */
export function useOpenModals(): readonly ModalName[] {
  return useEntry().modals;
}

/** How one feature opens another's modal without importing it. */
export function useModal(name: ModalName): { open: () => void; close: () => void } {
  const navigate = useNavigate();
  const { pathname, search, hash, key } = useLocation();
  const { modals, pushed } = useEntry();
  const leftEntry = useRef<string>(undefined);

  const others = modals.filter((other) => other !== name);
  const show = (state: ModalEntry, replace: boolean): void =>
    void navigate({ pathname, search, hash }, { state, replace });

  return {
    open() {
      if (!modals.includes(name)) show({ modals: [...others, name], pushed: true }, false);
    },
    close() {
      // Going back takes a moment, in which a second click must not go back again.
      if (!modals.includes(name) || leftEntry.current === key) return;
      leftEntry.current = key;
      if (pushed && modals.at(-1) === name) void navigate(-1);
      else show({ modals: others }, true);
    },
  };
}
