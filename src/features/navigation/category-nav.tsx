import clsx from "clsx";
import { House, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { NavLink, useLocation } from "react-router-dom";
import { useCategories } from "../../hooks/games/use-categories";
import { useModules } from "../../hooks/site/use-modules";
import { useLogin } from "../../hooks/data/use-stores";
import type { Category } from "../../protocol/games/calls";
import { CountPill } from "../../ui/data/count-pill";
import { useCurrentInView } from "../../ui/layout/use-current-in-view";
import { HoverPanel } from "./hover-panel";
import { Picture } from "../../ui/media/picture";
import { CategoryLink, VendorLink } from "../../widgets/games/category-links";
import styles from "./category-nav.module.css";

const LARGE_ABOVE_VENDORS = 10;

/** The dropdown is a pointer's shortcut. The side menu offers the same links to a keyboard. */
function WithVendors({ category }: { readonly category: Category }): ReactNode {
  const { t } = useTranslation();
  const { title, cards } = category;

  return (
    <HoverPanel
      label={t("nav.vendorsOf", { category: t(`categories.${title}`) })}
      side="bottom"
      trigger={(props) => (
        <CategoryLink category={category} {...props} onClick={props.onPointerLeave} />
      )}
    >
      {(close) => (
        <div className={styles.dropdown} data-large={cards.length > LARGE_ABOVE_VENDORS}>
          {cards.map((vendor) => (
            <VendorLink key={vendor.vassalage} type={title} vendor={vendor} onClick={close}>
              <Picture src={vendor.iconUrl} className={styles.logo} />
              {vendor.displayName}
            </VendorLink>
          ))}
        </div>
      )}
    </HoverPanel>
  );
}

function PromotionsLink(): ReactNode {
  const { t } = useTranslation();
  const { availablePromoCount: count = 0, excluded } = useLogin().member ?? {};
  return (
    useModules().promotions &&
    !excluded && (
      <NavLink to="/promotions">
        <Sparkles size={18} />
        <span>{t("promotions.short")}</span>
        <CountPill count={count} />
      </NavLink>
    )
  );
}

/** The categories that have vendors: under the header, along the bottom of a tablet, or atop a phone's page. */
export function CategoryNav({
  place,
}: {
  readonly place: "header" | "bottom" | "page";
}): ReactNode {
  const { t } = useTranslation();
  const { categories, awaited } = useCategories();
  const Item = place === "header" ? WithVendors : CategoryLink;
  const nav = useCurrentInView(`${useLocation().pathname} ${categories.length}`);

  return (
    <nav ref={nav} className={clsx(styles.nav, styles[place])} aria-label={t("nav.categories")}>
      {place !== "page" && (
        <NavLink to="/" end>
          <House size={18} />
          <span>{t("nav.home")}</span>
        </NavLink>
      )}
      {categories.map((category) => (
        <Item key={category.title} category={category} />
      ))}
      {place === "header" && !awaited && <PromotionsLink />}
    </nav>
  );
}
