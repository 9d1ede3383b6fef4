import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCount } from "../../hooks/formats/use-count";
import { useMoney } from "../../hooks/formats/use-formats";
import type { PointRules } from "../../protocol/rewards/point-calls";
import styles from "./points.module.css";

export function Rules({ betPerPoint, pointValue, minConvertPoints }: PointRules): ReactNode {
  const { t } = useTranslation();
  const [count, money] = [useCount(), useMoney()];
  return (
    <ol className={styles.rules}>
      {betPerPoint === null ? (
        <li>{t("points.rules.noEarning")}</li>
      ) : (
        <li>
          {t("points.rules.earn", { amount: money(betPerPoint) })} {t("points.rules.validBet")}
        </li>
      )}
      <li>{t("points.rules.lasting")}</li>
      <li>{t("points.rules.redeem")}</li>
      <li>{t("points.rules.review")}</li>
      {pointValue !== null && (
        <li>
          {t("points.rules.convert", { min: count(minConvertPoints), amount: money(pointValue) })}
        </li>
      )}
      <li>{t("points.rules.excluded")}</li>
    </ol>
  );
}
