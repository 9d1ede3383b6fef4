import { createContext, useContext, useEffect, useEffectEvent } from "react";

/** Is told how to close a dialog that has opened, and returns what to call once it is gone. */
export type DialogWatch = (close: () => void) => () => void;

export const DialogWatchContext = createContext<DialogWatch | null>(null);

/** Makes a dialog that can be closed known to whatever watches its part of the page. */
export function useDialogWatch(onClose: (() => void) | undefined): void {
  const watch = useContext(DialogWatchContext);
  const close = useEffectEvent(() => onClose?.());
  const canClose = onClose !== undefined;

  useEffect(() => (canClose ? watch?.(() => close()) : undefined), [watch, canClose]);
}
