import { useLayoutEffect, useRef } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import * as z from "zod/mini";

/** A feature's `modals.tsx` adds its names to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ModalNames {}
export type ModalName = keyof ModalNames;

/** The host passes over a name that it does not know. */
const modalName = z.string() as unknown as z.ZodMiniType<ModalName>;

/**
 * Open modals are part of the history entry, so Back closes the top one and a reload keeps them.
 * `pushed` says that the entry before this one is the same page without the top modal or game.
 */
const entrySchema = z.object({
  modals: z.array(modalName),
  pushed: z.optional(z.boolean()),
  /** The page that a centre's overlay shows. */
  page: z.optional(z.string()),
});
export type HistoryEntry = z.output<typeof entrySchema>;

export function useHistoryEntry(): HistoryEntry {
  return entrySchema.safeParse(useLocation().state).data ?? { modals: [] };
}

/**
 * Leaves the current entry: by going back, or else by `replace`. It acts once, and not at all if
 * the entry has been left already, so neither a second click nor a late reply goes back twice.
 */
export function useLeaveEntry(): (canGoBack: boolean, replace: () => void) => void {
  const navigate = useNavigate();
  const { key } = useLocation();
  const currentKey = useRef<string>(undefined);
  useLayoutEffect(() => {
    currentKey.current = key;
    return () => {
      currentKey.current = undefined;
    };
  }, [key]);

  return (canGoBack, replace) => {
    if (currentKey.current !== key) return;
    currentKey.current = undefined;
    if (canGoBack) void navigate(-1);
    else replace();
  };
}
