import { ArrowLeftRight, ChevronDown, PanelLeftClose, PanelLeftOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useMatch } from "react-router-dom";
import { useActions } from "../../hooks/data/use-actions";
import { useAnnouncements } from "../../hooks/site/use-announcements";
import { useCategories } from "../../hooks/games/use-categories";
import { useLink, useLogin, usePreferences } from "../../hooks/data/use-stores";
import type { Category } from "../../protocol/games/calls";
import { IconButton } from "../../ui/controls/button";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import { BannerCard } from "../../widgets/site/banner-card";
import { CategoryLink, VendorLink } from "../../widgets/games/category-links";
import { AccountEntries } from "./account-entries";
import { RewardEntries } from "./reward-entries";
import { ServiceEntries } from "./service-entries";
import styles from "./side-menu.module.css";

function CategoryEntry({ category }: { readonly category: Category }): ReactNode {
  const { t } = useTranslation();
  const [expanded, setExpanded] = useState(false);
  const name = t(`categories.${category.title}`);

  return (
    <li>
      <CategoryLink category={category} className={styles.entry} title={name} />
      <IconButton
        size="small"
        icon={ChevronDown}
        className={styles.expand}
        label={t("nav.vendorsOf", { category: name })}
        aria-expanded={expanded}
        onClick={() => setExpanded(!expanded)}
      />
      {expanded && (
        <ul className={styles.vendors}>
          {category.cards.map((vendor) => (
            <li key={vendor.vassalage}>
              <VendorLink type={category.title} vendor={vendor} className={styles.entry}>
                {vendor.displayName}
              </VendorLink>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

/** The parts that other features provide. A phone's drawer does without them. */
interface SideMenuProps {
  readonly languageMenu?: ReactNode;
  readonly downloadPanel?: ReactNode;
}

export function SideMenu({ languageMenu, downloadPanel }: SideMenuProps): ReactNode {
  const { t } = useTranslation();
  const { categories, awaited } = useCategories();
  const login = useLogin();
  const link = useLink();
  const banner = useAnnouncements().data?.banners.find(
    ({ groupName }) => groupName === "w_leftmenu",
  );
  const { menuCollapsed, menuReversed } = usePreferences();
  const { setPreferences } = useActions();
  const isPhone = useIsPhone();
  // The member centre's own menu lists the same pages.
  const isBesideCentre = useMatch("/member/*") !== null && login.status === "signedIn" && !isPhone;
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
        {!isBesideCentre && <RewardEntries />}
        {!isBesideCentre && <AccountEntries />}
        <ul>
          {categories.map((category) => (
            <CategoryEntry key={category.title} category={category} />
          ))}
        </ul>
        <ServiceEntries downloadPanel={downloadPanel} />
        {banner && (
          <div className={styles.banner}>
            <BannerCard banner={banner} />
          </div>
        )}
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
