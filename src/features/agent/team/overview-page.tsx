import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { useDayFormat } from "../../../hooks/formats/use-day-format";
import { useOwnMoney } from "../../../hooks/formats/use-formats";
import { isLoaded, usePreferences, useTeam } from "../../../hooks/data/use-stores";
import { getTeamDays } from "../../../protocol/agents/team-calls";
import { eachDay } from "../../../protocol/report";
import { Block } from "../../../ui/layout/blocks";
import { Chart } from "../../../ui/data/chart";
import { Figures } from "../../../ui/data/figures";
import { Loading } from "../../../ui/layout/placeholder";
import { Amount } from "../../../widgets/money/amount";
import { QueryView } from "../../../widgets/query-view";
import { RecordTable } from "../../../widgets/records/record-table";
import { useAgentFormats } from "../formats";
import { Answers } from "../insights/answers";
import { Panel, Panels } from "../../../ui/layout/panel";
import { LiveAmount, LiveCaption } from "../salary/accrued-salary";
import { ActivityFeed } from "./activity-feed";
import { moneyColumns, moneyTotals } from "./money-columns";
import styles from "./team.module.css";

function Today(): ReactNode {
  const { t } = useTranslation();
  const { count } = useAgentFormats();
  const team = useTeam();
  if (!isLoaded(team)) return <Loading />;

  const { size, online, today } = team;
  return (
    <section className={styles.today}>
      <h3>
        <LiveCaption>{t("records.presets.today")}</LiveCaption>
      </h3>
      <Figures
        figures={[
          { label: t("team.size"), value: count(size) },
          { label: t("team.online"), value: count(online) },
          { label: t("contracts.measures.activeMembers"), value: count(today.activeMembers) },
          { label: t("team.newMembers"), value: count(today.newMembers) },
        ]}
      />
      <Figures
        figures={[
          { label: t("team.money.deposits"), value: <LiveAmount value={today.deposits} /> },
          { label: t("team.money.validBet"), value: <LiveAmount value={today.validBet} /> },
          { label: t("team.money.profit"), value: <Amount signed value={today.profit} /> },
        ]}
      />
    </section>
  );
}

function Week(): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const dayLabel = useDayFormat({ month: "short", day: "numeric" });
  const query = useQuery(getTeamDays, { preset: "last7Days" });
  if (usePreferences().masked) return null;

  return (
    <Panel title={t("records.presets.last7Days")}>
      <QueryView query={query}>
        {({ content, days }) => {
          const steps = eachDay(days);
          const series = (field: "profit" | "validBet" | "deposits") => ({
            label: t(`team.money.${field}`),
            values: steps.map((day) => content.find((row) => row.day === day)?.[field] ?? 0),
          });
          return (
            <Chart
              label={t("team.chart")}
              stepName={t("records.day")}
              steps={steps.map(dayLabel)}
              format={money}
              series={[
                { kind: "bars", ...series("profit") },
                { kind: "line", ...series("validBet") },
                { kind: "line", ...series("deposits"), colour: "--info" },
              ]}
            />
          );
        }}
      </QueryView>
    </Panel>
  );
}

export function OverviewPage(): ReactNode {
  const { t } = useTranslation();
  const { count } = useAgentFormats();
  const dayLabel = useDayFormat();
  return (
    <>
      <Answers />
      <Today />
      <Panels>
        <Week />
        <ActivityFeed />
      </Panels>
      <Block title={t("team.byDay")}>
        <RecordTable
          call={getTeamDays}
          label={t("team.byDay")}
          totals={(totals) => moneyTotals(t, totals)}
          columns={[
            { name: "at", title: t("records.day"), cell: ({ day }) => dayLabel(day) },
            {
              name: "activeMembers",
              title: t("contracts.measures.activeMembers"),
              numeric: true,
              cell: ({ activeMembers }) => count(activeMembers),
            },
            ...moneyColumns(t, ["deposits", "withdrawals", "validBet", "wins", "profit"]),
          ]}
        />
      </Block>
    </>
  );
}
