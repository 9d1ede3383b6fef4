import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useProtection } from "../../hooks/account/use-protection";
import { LIMIT_PERIODS, type LimitPeriod } from "../../protocol/protection/calls";
import { getLimitUse } from "../../protocol/protection/limit-use";
import { Button } from "../../ui/controls/button";
import { Block, Toolbar } from "../../ui/layout/blocks";
import { LimitDialog } from "../../widgets/account/limit-dialog";

/** Stands over the deposit form until the member has a deposit limit, or a first deposit. */
export function LimitOffer(): ReactNode {
  const { t } = useTranslation();
  const { data } = useProtection(getLimitUse);
  const [chosen, choose] = useState<LimitPeriod>();
  if (!data?.offersLimit || data.exclusion || data.underReview) return null;

  return (
    <Block title={t("protection.offer.title")} hint={t("protection.offer.hint")}>
      <Toolbar>
        {LIMIT_PERIODS.map((period) => (
          <Button key={period} size="small" onClick={() => choose(period)}>
            {t(`protection.periods.${period}`)}
          </Button>
        ))}
      </Toolbar>
      {chosen && (
        <LimitDialog
          kind="deposit"
          period={chosen}
          limit={undefined}
          waitHours={data.rules.limitWaitHours}
          onClose={() => choose(undefined)}
        />
      )}
    </Block>
  );
}
