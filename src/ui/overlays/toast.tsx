import { X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../controls/button";
import styles from "./toast.module.css";

export const SHOWN_MS = 8_000;

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener("visibilitychange", notify);
  return () => document.removeEventListener("visibilitychange", notify);
}

export function ToastStack({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div role="log" aria-live="polite" aria-label={label} className={styles.stack}>
      {children}
    </div>
  );
}

/** Leaves after eight seconds of being there to read: not while hidden, pointed at or focused. */
export function Toast({
  onDismiss,
  children,
}: {
  readonly onDismiss: () => void;
  readonly children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const [attended, setAttended] = useState(false);
  const leave = useEffectEvent(onDismiss);

  useEffect(() => {
    if (hidden || attended) return undefined;
    const timer = setTimeout(() => leave(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [hidden, attended]);

  return (
    <div
      data-toast
      className={styles.toast}
      onPointerEnter={() => setAttended(true)}
      onPointerLeave={() => setAttended(false)}
      onFocus={() => setAttended(true)}
      onBlur={() => setAttended(false)}
    >
      {children}
      <IconButton size="small" icon={X} label={t("common.dismiss")} onClick={onDismiss} />
    </div>
  );
}
