import { Gem, PackageOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCount } from "../../hooks/formats/use-count";
import { useMoney } from "../../hooks/formats/use-formats";
import { useLanguage } from "../../hooks/formats/use-language";
import { useQuery } from "../../hooks/data/use-query";
import { getGoods, type Goods } from "../../protocol/rewards/point-calls";
import { Picture } from "../../ui/media/picture";
import { Empty } from "../../ui/layout/placeholder";
import { QueryView } from "../../widgets/query-view";
import { GoodsDialog } from "./goods-dialog";
import styles from "./points.module.css";

interface GoodsCardProps {
  readonly goods: Goods;
  readonly owned: number;
  readonly onOpen: () => void;
}

function GoodsCard({ goods, owned, onOpen }: GoodsCardProps): ReactNode {
  const { t } = useTranslation();
  const [count, money] = [useCount(), useMoney()];
  const { name, imageUrl, points, amount, stock } = goods;
  return (
    <li>
      <button type="button" className={styles.card} data-sold-out={stock === 0} onClick={onOpen}>
        <Picture src={imageUrl} className={styles.art} />
        <span className={styles.name}>{name}</span>
        <span className={styles.price}>
          <Gem size={16} />
          {t("points.some", { points: count(points) })}
          {amount > 0 && <span>+ {money(amount)}</span>}
        </span>
        <span className={styles.facts}>
          <span>
            {stock === 0 ? t("points.soldOut") : t("points.left", { stock: count(stock) })}
          </span>
          {stock > 0 && owned < points && (
            <span>{t("points.short", { points: count(points - owned) })}</span>
          )}
        </span>
      </button>
    </li>
  );
}

export function GoodsGrid({ points }: { readonly points: number }): ReactNode {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const query = useQuery(getGoods, { language }, { keepPrevious: true });
  // Kept whole, so that the dialog outlives goods that are withdrawn while it is open.
  const [chosen, setChosen] = useState<Goods>();

  function choose(goods: Goods): void {
    setChosen(goods);
    query.retry();
  }

  return (
    <QueryView query={query}>
      {({ list }) => (
        <>
          {list.length === 0 ? (
            <Empty icon={PackageOpen} text={t("points.noGoods")} />
          ) : (
            <ul className={styles.grid}>
              {list.map((goods) => (
                <GoodsCard
                  key={goods.id}
                  goods={goods}
                  owned={points}
                  onOpen={() => choose(goods)}
                />
              ))}
            </ul>
          )}
          {chosen && (
            <GoodsDialog
              goods={list.find(({ id }) => id === chosen.id) ?? chosen}
              owned={points}
              onRefused={query.retry}
              onClose={() => setChosen(undefined)}
            />
          )}
        </>
      )}
    </QueryView>
  );
}
