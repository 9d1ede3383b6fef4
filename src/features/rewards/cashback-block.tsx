import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { useDateTime, useMoney, usePercent } from "../../hooks/formats/use-formats";
import { getCashback } from "../../protocol/rewards/loyalty-calls";
import { Block, Hint } from "../../ui/layout/blocks";
import { Figures } from "../../ui/data/figures";
import { moneyFigure } from "../../widgets/records/record-columns";

/** The running period's cash back. A member whose rate is 0 is shown none. */
export function CashbackBlock(): ReactNode {
  const { t } = useTranslation();
  const [money, percent, dateTime] = [useMoney(), usePercent(), useDateTime()];
  const { data } = useQuery(getCashback, {});
  if (!data?.ratePpm) return null;

  return (
    <Block
      title={t("rewards.sources.cashback")}
      hint={t("cashback.hint", { time: dateTime(data.endsAt), max: money(data.max) })}
    >
      <Figures
        figures={[
          moneyFigure(t("cashback.netLoss"), data.netLoss),
          { label: t("rebate.rate"), value: percent(data.ratePpm) },
          moneyFigure(t("cashback.soFar"), data.amount),
        ]}
      />
      {data.hedged > 0 && <Hint>{t("cashback.hedged")}</Hint>}
    </Block>
  );
}
