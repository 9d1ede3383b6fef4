import { RadioTower, RefreshCcwDot, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLink } from "../../hooks/data/use-stores";
import styles from "./link-status.module.css";

const ICONS = { live: RadioTower, polling: RefreshCcwDot, offline: WifiOff };

/** A `copy` repeats the header's, where something covers that. */
export function LinkStatus({ copy = false }: { readonly copy?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { status } = useLink();
  const Icon = ICONS[status];

  return (
    <span
      role="status"
      className={styles.status}
      title={t(`link.${status}.hint`)}
      data-testid={copy ? undefined : "link-status"}
      data-state={status}
    >
      <Icon size={14} />
      {t(`link.${status}.name`)}
    </span>
  );
}
