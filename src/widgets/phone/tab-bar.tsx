import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { NavLink } from "react-router-dom";
import { CountBadge } from "../../ui/data/count-badge";
import styles from "./tab-bar.module.css";

export interface Tab {
  readonly icon: LucideIcon;
  readonly label: string;
  /** A path to go to, or something to do. */
  readonly action: string | (() => void);
  /** How many things wait there. */
  readonly count?: number;
  /** The one that stands out. */
  readonly isMain?: boolean;
}

/** The five places that are wanted most, along the bottom of a phone. */
export function TabBar({ tabs }: { readonly tabs: readonly Tab[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <nav className={styles.bar} aria-label={t("nav.tabs")}>
      {tabs.map(({ icon: Icon, label, action, count = 0, isMain }) => {
        const look = {
          "data-main": isMain,
          "aria-label": count > 0 ? `${label} (${count})` : undefined,
          children: (
            <>
              <i>
                <Icon size={22} />
                <CountBadge count={count} />
              </i>
              <span>{label}</span>
            </>
          ),
        };
        return typeof action === "string" ? (
          <NavLink key={label} to={action} {...look} />
        ) : (
          <button key={label} type="button" onClick={action} {...look} />
        );
      })}
    </nav>
  );
}
