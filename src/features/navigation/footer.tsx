import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCategories } from "../../hooks/use-categories";
import { useStatus } from "../../hooks/use-stores";
import { Picture } from "../../ui/picture";
import { CategoryLink } from "../../widgets/category-links";
import styles from "./footer.module.css";

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const { mode, info } = useStatus();
  const { categories } = useCategories();
  const vendors = new Map(
    categories.flatMap(({ cards }) => cards.map((vendor) => [vendor.vassalage, vendor])),
  );

  return (
    <footer className={styles.footer}>
      {categories.length > 0 && (
        <div className={styles.lists}>
          <h2>{t("footer.products")}</h2>
          <ul>
            {categories.map((category) => (
              <li key={category.title}>
                <CategoryLink category={category} />
              </li>
            ))}
          </ul>
          <h2>{t("footer.vendors")}</h2>
          <ul>
            {[...vendors.values()].map(({ vassalage, displayName, iconUrl }) => (
              <li key={vassalage}>
                <Picture src={iconUrl} className={styles.logo} />
                {displayName}
              </li>
            ))}
          </ul>
        </div>
      )}
      <p>
        {t("footer.copyright", { year: info.copyrightYear, brand: info.brand })}{" "}
        {t("footer.responsible")} {mode === "demo" && t("footer.artCredit")}
      </p>
    </footer>
  );
}
