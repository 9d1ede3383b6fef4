import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { usePreferences } from "../../../hooks/data/use-stores";
import { useOwnMoney } from "../../../hooks/formats/use-formats";
import {
  getSalaryCauses,
  getSalarySteps,
  MAX_COMPARED_DAYS,
  SALARY_CAUSES,
} from "../../../protocol/agents/insight-calls";
import { Chips } from "../../../ui/controls/choices";
import { Chart } from "../../../ui/data/chart";
import { Figures } from "../../../ui/data/figures";
import { Noted } from "../../../ui/data/table";
import { Block, Hint } from "../../../ui/layout/blocks";
import { QueryView } from "../../../widgets/query-view";
import { moneyColumn, moneyFigure } from "../../../widgets/records/record-columns";
import { RecordTable } from "../../../widgets/records/record-table";
import { useAgentFormats } from "../formats";

const STEP_STYLES = {
  today: { timeStyle: "short" },
  yesterday: { timeStyle: "short" },
  last7Days: { month: "short", day: "numeric" },
  last30Days: { month: "short", day: "numeric" },
} as const;
type Preset = keyof typeof STEP_STYLES;
const PRESETS = Object.keys(STEP_STYLES) as Preset[];

/** The salary of some days beside that of the days before, in figures and as a chart. */
export function SalaryComparison({ preset }: { readonly preset: Preset }): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { time } = useAgentFormats();
  const { masked } = usePreferences();
  const query = useQuery(getSalarySteps, { preset, order: "asc", pageSize: MAX_COMPARED_DAYS });
  const [paid, before] = [t(`records.presets.${preset}`), t(`trend.earlier.${preset}`)];

  return (
    <QueryView query={query}>
      {({ content, totals }) => (
        <>
          <Figures
            figures={[
              moneyFigure(paid, totals.paid),
              moneyFigure(before, totals.before),
              moneyFigure(t("trend.difference"), totals.difference, { signed: true }),
            ]}
          />
          {!masked && content.some((step) => step.paid || step.before) && (
            <Chart
              label={t("trend.title")}
              stepName={t("records.period")}
              steps={content.map(({ at }) => time(at, STEP_STYLES[preset]))}
              format={money}
              series={[
                { kind: "bars", label: paid, values: content.map((step) => step.paid) },
                { kind: "line", label: before, values: content.map((step) => step.before) },
              ]}
            />
          )}
        </>
      )}
    </QueryView>
  );
}

/** Why the salary is higher or lower than it was. */
export function TrendPage(): ReactNode {
  const { t } = useTranslation();
  const { period } = useAgentFormats();
  const [preset, setPreset] = useState<Preset>("today");

  return (
    <>
      <Hint>{t("trend.hint")}</Hint>
      <Chips
        label={t("records.period")}
        value={preset}
        choices={PRESETS.map((value) => ({ value, label: t(`records.presets.${value}`) }))}
        onChange={setPreset}
      />
      <SalaryComparison preset={preset} />
      <Block title={t("trend.why")} hint={t("trend.whyHint")}>
        <RecordTable
          call={getSalaryCauses}
          label={t("trend.why")}
          range={{ preset }}
          empty={t("trend.same")}
          totals={(totals) =>
            SALARY_CAUSES.filter((cause) => totals[cause] !== 0)
              .sort((one, other) => Math.abs(totals[other]) - Math.abs(totals[one]))
              .map((cause) =>
                moneyFigure(t(`trend.causes.${cause}`), totals[cause], { signed: true }),
              )
          }
          columns={[
            {
              name: "cause",
              title: t("trend.cause"),
              cell: ({ cause, branch }) => (
                <Noted note={t(`trend.about.${branch ? "branch" : cause}`)}>
                  {branch ?? t(`trend.causes.${cause}`)}
                </Noted>
              ),
            },
            moneyColumn("amount", t("trend.difference"), { signed: true }),
          ]}
        />
      </Block>
      <Block title={t("trend.steps")}>
        <RecordTable
          call={getSalarySteps}
          label={t("trend.steps")}
          range={{ preset }}
          columns={[
            { name: "at", title: t("records.period"), cell: ({ at, end }) => period(at, end) },
            moneyColumn("paid", t("salary.paid")),
            moneyColumn("before", t("trend.before")),
            moneyColumn("difference", t("trend.difference"), { signed: true }),
          ]}
        />
      </Block>
    </>
  );
}
