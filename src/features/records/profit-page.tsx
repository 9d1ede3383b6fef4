import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDayFormat } from "../../hooks/formats/use-day-format";
import { useQuery } from "../../hooks/data/use-query";
import { getLifetime, getProfit } from "../../protocol/records/calls";
import { Block } from "../../ui/layout/blocks";
import { Figures } from "../../ui/data/figures";
import { QueryView } from "../../widgets/query-view";
import { moneyColumn, moneyFigure } from "../../widgets/records/record-columns";
import { RecordTable } from "../../widgets/records/record-table";
import { ProfitChart } from "./profit-chart";

const UNSIGNED = ["deposits", "withdrawals", "stakes", "wins"] as const;

function Lifetime(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery(getLifetime, {});
  return (
    <Block title={t("profit.lifetime")}>
      <QueryView query={query}>
        {({ deposits, withdrawals, netDeposits }) => (
          <Figures
            figures={[
              moneyFigure(t("profit.figures.deposits"), deposits),
              moneyFigure(t("profit.figures.withdrawals"), withdrawals),
              moneyFigure(t("profit.netDeposits"), netDeposits),
            ]}
          />
        )}
      </QueryView>
    </Block>
  );
}

export function ProfitPage(): ReactNode {
  const { t } = useTranslation();
  const dayText = useDayFormat();

  return (
    <>
      <RecordTable
        call={getProfit}
        label={t("records.titles.profit")}
        totals={(totals) => [
          ...UNSIGNED.map((name) => moneyFigure(t(`profit.figures.${name}`), totals[name])),
          moneyFigure(t("profit.figures.result"), totals.result, { signed: true }),
        ]}
        summary={(selection) => <ProfitChart selection={selection} />}
        columns={[
          {
            name: "at",
            title: t("records.day"),
            cell: ({ day }) => <time dateTime={day}>{dayText(day)}</time>,
          },
          ...UNSIGNED.map((name) => moneyColumn(name, t(`profit.figures.${name}`))),
          moneyColumn("result", t("profit.figures.result"), { signed: true }),
          moneyColumn("other", t("profit.figures.other")),
        ]}
      />
      <Lifetime />
    </>
  );
}
