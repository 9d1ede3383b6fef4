import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../../hooks/formats/use-formats";
import { useQuery } from "../../../hooks/data/use-query";
import { usePreferences } from "../../../hooks/data/use-stores";
import { getStatements } from "../../../protocol/agents/salary-calls";
import type { ContractKind } from "../../../protocol/live/member-state";
import type { Accrual } from "../../../protocol/agents/team-topic";
import { Chart } from "../../../ui/data/chart";
import { Empty } from "../../../ui/layout/placeholder";
import { QueryView } from "../../../widgets/query-view";
import { useAgentFormats } from "../formats";
import { Panel } from "../../../ui/layout/panel";

const PERIODS = 24;
/** These periods are all as long, so the quiet ones, which have no statement, can be shown too. */
const LENGTHS_MS: Partial<Record<ContractKind, number>> = {
  realtime: 5 * 60_000,
  hourly: 60 * 60_000,
};

export function HistoryChart({
  kind,
  periodStart,
}: Pick<Accrual, "kind" | "periodStart">): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { time } = useAgentFormats();
  const query = useQuery(
    getStatements,
    { kind, to: periodStart, pageSize: PERIODS },
    { keepPrevious: true },
  );
  if (usePreferences().masked) return null;

  const lengthMs = LENGTHS_MS[kind];
  const style = lengthMs
    ? { timeStyle: "short" as const }
    : ({ month: "short", day: "numeric" } as const);
  return (
    <Panel title={t("salary.history")}>
      <QueryView query={query}>
        {({ content }) => {
          if (content.length === 0)
            return <Empty icon={ChartColumn} text={t("salary.noHistory")} />;
          const paid = new Map(content.map(({ at, amount }) => [Date.parse(at), amount]));
          const starts = lengthMs
            ? Array.from(
                { length: PERIODS },
                (_, n) => Date.parse(periodStart) - (n + 1) * lengthMs,
              )
            : [...paid.keys()];
          starts.reverse();
          const values = starts.map((startMs) => paid.get(startMs) ?? 0);
          return (
            <Chart
              label={t("salary.history")}
              stepName={t("records.period")}
              steps={starts.map((startMs) => time(startMs, style))}
              series={[{ kind: "bars", label: t("salary.paid"), values }]}
              format={money}
            />
          );
        }}
      </QueryView>
    </Panel>
  );
}
