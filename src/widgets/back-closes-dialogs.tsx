import { type ReactNode, useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import { type Location, useLocation, useNavigate } from "react-router-dom";
import * as z from "zod/mini";
import { useHistoryEntry } from "../hooks/navigation/use-history-entry";
import { useIsPhone } from "../ui/layout/use-is-phone";
import { type DialogWatch, DialogWatchContext } from "../ui/overlays/dialog-watch";

const markSchema = z.object({ dialog: z.object({ scope: z.string(), id: z.number() }) });

/** Which dialog a history entry stands for, if any. */
export function dialogMarkOf({ state }: Location): { scope: string; id: number } | undefined {
  return markSchema.safeParse(state).data?.dialog;
}

interface OpenDialog {
  readonly id: number;
  readonly close: () => void;
}

interface BackClosesDialogsProps {
  /** Tells its history entries from those of another that is showing. */
  readonly scope: string;
  /** Leaves a desktop's dialogs alone. */
  readonly onlyOnPhone?: boolean;
  readonly children: ReactNode;
}

/**
 * Gives each dialog that a page opens from its own state a history entry, so that Back closes the
 * dialog and not the page. An entry whose dialog is gone, by a button or a reload, is stepped over.
 */
export function BackClosesDialogs({
  scope,
  onlyOnPhone,
  children,
}: BackClosesDialogsProps): ReactNode {
  const isOff = !useIsPhone() && onlyOnPhone;
  const navigate = useNavigate();
  const location = useLocation();
  const { key, pathname, search, hash } = location;
  const entry = useHistoryEntry();
  const [open, setOpen] = useState<readonly OpenDialog[]>([]);
  /** The key of the entry over which each dialog opened. */
  const [openedOver] = useState(() => new WeakMap<OpenDialog, string>());
  const lastId = useRef(0);
  const leavingKey = useRef<string>(undefined);

  const watch = useCallback<DialogWatch>((close) => {
    const dialog = { id: ++lastId.current, close };
    setOpen((others) => [...others, dialog]);
    return () => setOpen((all) => all.filter((other) => other !== dialog));
  }, []);

  const closeThoseLeft = useEffectEvent(() => {
    if (leavingKey.current !== key) leavingKey.current = undefined;
    for (const dialog of open) if (openedOver.get(dialog) === key) dialog.close();
  });

  const keepInStep = useEffectEvent(() => {
    const mark = dialogMarkOf(location);
    if (mark?.scope === scope && !open.some(({ id }) => id === mark.id)) {
      if (leavingKey.current !== key) void navigate(-1);
      leavingKey.current = key;
      return;
    }
    const fresh = open.find((dialog) => !openedOver.has(dialog));
    if (!fresh) return;
    openedOver.set(fresh, key);
    const state = { ...entry, pushed: false, dialog: { scope, id: fresh.id } };
    void navigate({ pathname, search, hash }, { state });
  });

  useEffect(() => closeThoseLeft(), [key]);
  useEffect(() => keepInStep(), [key, open]);

  return <DialogWatchContext value={isOff ? null : watch}>{children}</DialogWatchContext>;
}

/** For dialogs that the address or the history entry opens, which Back closes already. */
export function InHistory({ children }: { readonly children: ReactNode }): ReactNode {
  return <DialogWatchContext value={null}>{children}</DialogWatchContext>;
}
