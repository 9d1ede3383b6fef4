import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDayFormat } from "../../hooks/formats/use-day-format";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { useQuery } from "../../hooks/data/use-query";
import { usePreferences } from "../../hooks/data/use-stores";
import type { InputOf } from "../../protocol/call";
import { ALL_DAYS, getProfit } from "../../protocol/records/calls";
import { eachDay } from "../../protocol/report";
import { Chart } from "../../ui/data/chart";
import { QueryView } from "../../widgets/query-view";

function runningTotals(values: readonly number[]): number[] {
  let total = 0;
  return values.map((value) => (total += value));
}

/** Each day's result and their running total. Even its shape would tell, so the mask hides it. */
export function ProfitChart({
  selection,
}: {
  readonly selection: InputOf<typeof getProfit>;
}): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { masked } = usePreferences();
  const dayLabel = useDayFormat({ month: "short", day: "numeric" });
  const query = useQuery(getProfit, { ...selection, pageSize: ALL_DAYS }, { keepPrevious: true });
  if (masked) return null;

  return (
    <QueryView query={query}>
      {({ content, days }) => {
        const results = new Map(content.map(({ day, result }) => [day, result]));
        const allDays = eachDay(days);
        const values = allDays.map((day) => results.get(day) ?? 0);
        return (
          <Chart
            label={t("profit.chart")}
            stepName={t("records.day")}
            steps={allDays.map(dayLabel)}
            format={money}
            series={[
              { kind: "bars", label: t("profit.figures.result"), values },
              { kind: "line", label: t("profit.running"), values: runningTotals(values) },
            ]}
          />
        );
      }}
    </QueryView>
  );
}
