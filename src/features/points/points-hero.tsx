import { ArrowRightLeft, Gem } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCount } from "../../hooks/formats/use-count";
import { useMoney } from "../../hooks/formats/use-formats";
import type { PointRules } from "../../protocol/rewards/point-calls";
import { Button } from "../../ui/controls/button";
import { TickingFigure } from "../../ui/data/ticking-figure";
import { ConvertDialog } from "./convert-dialog";
import styles from "./points.module.css";

interface PointsHeroProps {
  readonly points: number;
  /** With none, it neither invites play nor offers to convert. */
  readonly rules: PointRules | undefined;
  readonly onStaleRules: () => void;
}

export function PointsHero({ points, rules, onStaleRules }: PointsHeroProps): ReactNode {
  const { t } = useTranslation();
  const count = useCount();
  const money = useMoney();
  const [converting, setConverting] = useState(false);

  return (
    <section className={styles.hero} aria-label={t("points.current")}>
      <Gem size={72} strokeWidth={1.2} />
      <div>
        <h2>{t("points.current")}</h2>
        <strong>
          <TickingFigure value={points} text={count(points)} testId="points" />
        </strong>
        <p>
          {rules?.betPerPoint && `${t("points.rules.earn", { amount: money(rules.betPerPoint) })} `}
          {t("points.rules.lasting")}
        </p>
      </div>
      {rules?.pointValue && (
        <>
          <Button
            variant="primary"
            size="large"
            icon={ArrowRightLeft}
            onClick={() => setConverting(true)}
          >
            {t("points.convert")}
          </Button>
          {converting && (
            <ConvertDialog
              owned={points}
              pointValue={rules.pointValue}
              min={rules.minConvertPoints}
              onRefused={onStaleRules}
              onClose={() => setConverting(false)}
            />
          )}
        </>
      )}
    </section>
  );
}
