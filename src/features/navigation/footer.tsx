import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { useCategories } from "../../hooks/games/use-categories";
import { useStatus } from "../../hooks/data/use-stores";
import { Picture } from "../../ui/media/picture";
import { CategoryLink } from "../../widgets/games/category-links";
import { HelpLink } from "../../widgets/site/help-link";
import { useSocialLinks } from "./social-links";
import styles from "./footer.module.css";

const HELP_TOPICS = ["start", "deposit", "responsible", "privacy", "term"] as const;

function HelpLists(): ReactNode {
  const { t } = useTranslation();
  const networks = useSocialLinks();

  return (
    <>
      <h2>{t("help.title")}</h2>
      <ul>
        {HELP_TOPICS.map((topic) => (
          <li key={topic}>
            <HelpLink topic={topic}>{t(`help.topics.${topic}`)}</HelpLink>
          </li>
        ))}
      </ul>
      {networks.length > 0 && (
        <>
          <h2>{t("footer.follow")}</h2>
          <ul>
            {networks.map(({ name, icon: Icon, href }) => (
              <li key={name}>
                <a href={href} target="_blank" rel="noreferrer">
                  <Icon size={18} />
                  {name}
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const { mode, info } = useStatus();
  const { categories } = useCategories();
  const vendors = new Map(
    categories.flatMap(({ cards }) => cards.map((vendor) => [vendor.vassalage, vendor])),
  );

  return (
    <footer className={styles.footer}>
      <div className={styles.lists}>
        <HelpLists />
        {categories.length > 0 && (
          <>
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
          </>
        )}
      </div>
      <div className={styles.legal}>
        <p>
          {t("footer.copyright", { year: info.copyrightYear, brand: info.brand })}{" "}
          {t("footer.responsible")}{" "}
          <Link to="/member/playerProtection">{t("protection.title")}</Link>
        </p>
        {mode === "demo" && <p>{t("footer.artCredit")}</p>}
      </div>
    </footer>
  );
}
