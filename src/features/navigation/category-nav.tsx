import clsx from "clsx";
import { House, Sparkles } from "lucide-react";
import { HoverCard } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { NavLink } from "react-router-dom";
import { useCategories } from "../../hooks/use-categories";
import { useModules } from "../../hooks/use-modules";
import { useLogin } from "../../hooks/use-stores";
import type { Category } from "../../protocol/calls/games";
import { CountPill } from "../../ui/count-pill";
import { Picture } from "../../ui/picture";
import { CategoryLink, VendorLink } from "../../widgets/category-links";
import styles from "./category-nav.module.css";

const LARGE_ABOVE_VENDORS = 10;

/** The dropdown is a pointer's shortcut. The side menu offers the same links to a keyboard. */
function WithVendors({ category }: { readonly category: Category }): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  return (
    <HoverCard.Root open={open} onOpenChange={setOpen} openDelay={120} closeDelay={120}>
      <HoverCard.Trigger asChild onFocus={(focus) => focus.preventDefault()}>
        <CategoryLink category={category} onClick={close} />
      </HoverCard.Trigger>
      <HoverCard.Content
        className={styles.dropdown}
        data-large={category.cards.length > LARGE_ABOVE_VENDORS}
        align="start"
        collisionPadding={12}
      >
        {category.cards.map((vendor) => (
          <VendorLink key={vendor.vassalage} type={category.title} vendor={vendor} onClick={close}>
            <Picture src={vendor.iconUrl} className={styles.logo} />
            {vendor.displayName}
          </VendorLink>
        ))}
      </HoverCard.Content>
    </HoverCard.Root>
  );
}

function PromotionsLink(): ReactNode {
  const { t } = useTranslation();
  const count = useLogin().member?.availablePromoCount ?? 0;
  return (
    useModules().promotions && (
      <NavLink to="/promotions">
        <Sparkles size={18} />
        <span>{t("promotions.short")}</span>
        <CountPill count={count} />
      </NavLink>
    )
  );
}

/** The categories that have vendors: under the header, or along the bottom of a narrow screen. */
export function CategoryNav({ place }: { readonly place: "header" | "bottom" }): ReactNode {
  const { t } = useTranslation();
  const { categories } = useCategories();
  const Item = place === "header" ? WithVendors : CategoryLink;

  return (
    <nav className={clsx(styles.nav, styles[place])} aria-label={t("nav.categories")}>
      <NavLink to="/" end>
        <House size={18} />
        <span>{t("nav.home")}</span>
      </NavLink>
      {categories.map((category) => (
        <Item key={category.title} category={category} />
      ))}
      {place === "header" && <PromotionsLink />}
    </nav>
  );
}
