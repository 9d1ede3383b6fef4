import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useMoney } from "../../hooks/formats/use-formats";
import type { Prize } from "../../protocol/lottery/prizes";
import styles from "./bet-slip.module.css";

/** What the slip would win as it stands. With no prizes, it is not filled in yet. */
export function PrizeList({ prizes }: { readonly prizes: readonly Prize[] }): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();

  return (
    <div className={styles.prizes}>
      {prizes.length === 0 ? (
        <p className={styles.hint}>{t("lottery.fillIn")}</p>
      ) : (
        <dl>
          {prizes.map(({ ending, amount }) => (
            <div key={ending}>
              <dt>{t("lottery.endsIn", { ending })}</dt>
              <dd>{money(amount)}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
