import { ArrowLeftRight, PanelLeftClose, PanelLeftOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useCategories } from "../../hooks/games/use-categories";
import { useLink, useLogin, usePreferences } from "../../hooks/data/use-stores";
import { IconButton } from "../../ui/controls/button";
import styles from "./side-menu.module.css";

interface SideMenuProps {
  /** A phone's drawer does without it. */
  readonly languageMenu?: ReactNode;
  /** The entries. They wait for the categories, so the first paint needs none of their code. */
  readonly children: ReactNode;
}

export function SideMenu({ languageMenu, children }: SideMenuProps): ReactNode {
  const { t } = useTranslation();
  const { awaited } = useCategories();
  const login = useLogin();
  const link = useLink();
  const { menuCollapsed, menuReversed } = usePreferences();
  const { setPreferences } = useActions();
  // Entries that came late would move the others from under the pointer.
  const isAwaited = (awaited || login.status === "loading") && link.status !== "offline";

  return (
    <nav
      className={styles.menu}
      data-collapsed={menuCollapsed}
      data-reversed={menuReversed}
      aria-label={t("nav.menu")}
    >
      <div className={styles.entries} data-awaited={isAwaited}>
        {children}
      </div>
      <div className={styles.tools}>
        <div className={styles.language}>{languageMenu}</div>
        <IconButton
          size="small"
          icon={menuCollapsed ? PanelLeftOpen : PanelLeftClose}
          label={t(menuCollapsed ? "nav.expand" : "nav.collapse")}
          className={styles.collapse}
          onClick={() => setPreferences({ menuCollapsed: !menuCollapsed })}
        />
        <IconButton
          size="small"
          icon={ArrowLeftRight}
          label={t("nav.reverse")}
          onClick={() => setPreferences({ menuReversed: !menuReversed })}
        />
      </div>
    </nav>
  );
}
