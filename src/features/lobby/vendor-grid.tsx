import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Category } from "../../protocol/games/calls";
import { Picture } from "../../ui/media/picture";
import { VendorLink } from "../../widgets/games/category-links";
import styles from "./lobby.module.css";

export function VendorGrid({
  category: { title, cards },
  limit,
}: {
  readonly category: Category;
  readonly limit?: number;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className={styles.vendors}>
      {cards.slice(0, limit).map((vendor) => (
        <li key={vendor.vassalage}>
          <VendorLink type={title} vendor={vendor} className={styles.vendor}>
            <Picture src={vendor.gameIconUrl} className={styles.vendorArt} />
            <span>
              <strong>{vendor.displayName}</strong>
              <span className={styles.enter}>
                {t("games.enter")}
                <ArrowRight size={16} />
              </span>
            </span>
          </VendorLink>
        </li>
      ))}
    </ul>
  );
}
