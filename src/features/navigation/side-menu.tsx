import {
  ArrowLeftRight,
  ChevronDown,
  Heart,
  History,
  LogOut,
  type LucideIcon,
  Mail,
  PanelLeftClose,
  PanelLeftOpen,
  Wallet,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { NavLink } from "react-router-dom";
import { useActions } from "../../hooks/use-actions";
import { useAnnouncements } from "../../hooks/use-announcements";
import { useCategories } from "../../hooks/use-categories";
import { useMembersOnly } from "../../hooks/use-members-only";
import { useModal } from "../../hooks/use-modal";
import { useLogin, usePreferences } from "../../hooks/use-stores";
import type { Category } from "../../protocol/calls/games";
import { IconButton } from "../../ui/button";
import { BannerCard } from "../../widgets/banner-card";
import { CategoryLink, VendorLink } from "../../widgets/category-links";
import styles from "./side-menu.module.css";

interface EntryProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** A path to go to, or something to do. */
  readonly action: string | (() => void);
}

function Entry({ icon: Icon, label, action }: EntryProps): ReactNode {
  const look = {
    className: styles.entry,
    title: label,
    children: (
      <>
        <Icon size={18} />
        <span>{label}</span>
      </>
    ),
  };
  return (
    <li>
      {typeof action === "string" ? (
        <NavLink to={action} {...look} />
      ) : (
        <button type="button" onClick={action} {...look} />
      )}
    </li>
  );
}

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

function AccountEntries(): ReactNode {
  const { t } = useTranslation();
  const { status, member } = useLogin();
  const { signOut } = useActions();
  const membersOnly = useMembersOnly();
  const deposit = useModal("deposit");
  const messages = useModal("messages");

  return (
    <ul>
      {member?.role !== "trial" && (
        <>
          <Entry
            icon={Wallet}
            label={t("deposit.title")}
            action={() => membersOnly(deposit.open)}
          />
          <Entry
            icon={Mail}
            label={t("messages.title")}
            action={() => membersOnly(messages.open)}
          />
        </>
      )}
      <Entry icon={Heart} label={t("games.selections.fav")} action="/favorite" />
      <Entry icon={History} label={t("games.selections.recent")} action="/recent" />
      {status !== "visitor" && (
        <Entry icon={LogOut} label={t("account.signOut")} action={signOut} />
      )}
    </ul>
  );
}

export function SideMenu(): ReactNode {
  const { t } = useTranslation();
  const { categories } = useCategories();
  const banner = useAnnouncements().data?.banners.find(
    ({ groupName }) => groupName === "w_leftmenu",
  );
  const { menuCollapsed, menuReversed } = usePreferences();
  const { setPreferences } = useActions();

  return (
    <nav
      className={styles.menu}
      data-collapsed={menuCollapsed}
      data-reversed={menuReversed}
      aria-label={t("nav.menu")}
    >
      <ul>
        {categories.map((category) => (
          <CategoryEntry key={category.title} category={category} />
        ))}
      </ul>
      <AccountEntries />
      <div className={styles.tools}>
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
      {banner && (
        <div className={styles.banner}>
          <BannerCard banner={banner} />
        </div>
      )}
    </nav>
  );
}
