import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useMatch } from "react-router-dom";
import { useAnnouncements } from "../../hooks/site/use-announcements";
import { useCategories } from "../../hooks/games/use-categories";
import { useLogin } from "../../hooks/data/use-stores";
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

/** What the side menu lists. A phone's drawer does without the `downloadPanel`. */
export function MenuEntries({ downloadPanel }: { readonly downloadPanel?: ReactNode }): ReactNode {
  const { categories } = useCategories();
  const login = useLogin();
  const banner = useAnnouncements().data?.banners.find(
    ({ groupName }) => groupName === "w_leftmenu",
  );
  const isPhone = useIsPhone();
  // The member centre's own menu lists the same pages.
  const isBesideCentre = useMatch("/member/*") !== null && login.status === "signedIn" && !isPhone;

  return (
    <>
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
    </>
  );
}
