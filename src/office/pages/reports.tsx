import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { useCount } from "../../hooks/formats/use-count";
import { useDayFormat } from "../../hooks/formats/use-day-format";
import { useMoney } from "../../hooks/formats/use-formats";
import { useShownLanguage } from "../../hooks/formats/use-shown-language";
import type { InputOf } from "../../protocol/call";
import { asFileCall } from "../../protocol/file-call";
import * as calls from "../../protocol/office/report-calls";
import { ALL_DAYS } from "../../protocol/records/calls";
import { eachDay, type TotalsOf } from "../../protocol/report";
import { saveFile } from "../../ui/browser/save-file";
import { Button } from "../../ui/controls/button";
import { Chart } from "../../ui/data/chart";
import { type Figure, Figures } from "../../ui/data/figures";
import { Noted } from "../../ui/data/table";
import { Block, Hint, Toolbar } from "../../ui/layout/blocks";
import { ErrorAlert, QueryView } from "../../widgets/query-view";
import { moneyColumn, moneyFigure } from "../../widgets/records/record-columns";
import { RecordTable } from "../../widgets/records/record-table";
import { usePercent } from "../parts/cells";
import { Tabs } from "../parts/tabs";
import { useWords, type Words } from "../use-words";

const exportLiability = asFileCall(calls.getLiability);
const lookOf = (name: string) => ({ signed: name === "netRevenue" });

const financeFigures = ({ t }: Words, totals: TotalsOf<typeof calls.getFinance>): Figure[] =>
  calls.FINANCE_FIGURES.map((name) =>
    moneyFigure(t(`reports.${name}`), totals[name], lookOf(name)),
  );

export function Today(): ReactNode {
  const words = useWords();
  const query = useQuery(calls.getFinance, { preset: "today" });
  return (
    <Block title={words.portal("records.presets.today")}>
      <QueryView query={query}>
        {({ totals }) => <Figures figures={financeFigures(words, totals)} />}
      </QueryView>
    </Block>
  );
}

function FinanceChart({ selection }: { selection: InputOf<typeof calls.getFinance> }): ReactNode {
  const { t, portal } = useWords();
  const money = useMoney();
  const dayLabel = useDayFormat({ month: "short", day: "numeric" });
  const query = useQuery(
    calls.getFinance,
    { ...selection, pageSize: ALL_DAYS },
    { keepPrevious: true },
  );
  return (
    <QueryView query={query}>
      {({ content, days }) => {
        const byDay = new Map(content.map((row) => [row.day, row]));
        const seriesOf = (name: "netRevenue" | "deposits" | "withdrawals") => ({
          label: t(`reports.${name}`),
          values: eachDay(days).map((day) => byDay.get(day)?.[name] ?? 0),
        });
        return (
          <Chart
            label={t("reports.chart")}
            stepName={portal("records.day")}
            steps={eachDay(days).map(dayLabel)}
            format={money}
            series={[
              { kind: "bars", ...seriesOf("netRevenue") },
              { kind: "line", ...seriesOf("deposits") },
              { kind: "line", ...seriesOf("withdrawals"), colour: "--text-muted" },
            ]}
          />
        );
      }}
    </QueryView>
  );
}

function Finance(): ReactNode {
  const words = useWords();
  const { t, portal } = words;
  const dayText = useDayFormat();
  return (
    <>
      <Hint>{t("reports.financeHint")}</Hint>
      <RecordTable<typeof calls.getFinance>
        call={calls.getFinance}
        label={t("choices.tab_finance")}
        totals={(totals) => financeFigures(words, totals)}
        summary={(selection) => <FinanceChart selection={selection} />}
        columns={[
          {
            name: "at",
            title: portal("records.day"),
            cell: ({ day }) => <time dateTime={day}>{dayText(day)}</time>,
          },
          ...calls.FINANCE_FIGURES.map((name) =>
            moneyColumn(name, t(`reports.${name}`), lookOf(name)),
          ),
        ]}
      />
    </>
  );
}

function Liability(): ReactNode {
  const { t, portal } = useWords();
  const language = useShownLanguage();
  const { run, pending, error } = useCommand(exportLiability);
  const save = async (): Promise<void> => {
    const file = await run({ format: "csv", language });
    if (file) saveFile(file, "liability.csv");
  };
  return (
    <>
      <Hint>{t("reports.owedHint")}</Hint>
      <QueryView query={useQuery(calls.getLiability, {})}>
        {(owed) => (
          <Figures
            figures={[...calls.OWED_FIGURES, "total" as const].map((name) =>
              moneyFigure(t(`reports.${name}`), owed[name]),
            )}
          />
        )}
      </QueryView>
      <Toolbar>
        <Button size="small" icon={Download} busy={pending} onClick={() => void save()}>
          {portal("records.export")}
        </Button>
      </Toolbar>
      <ErrorAlert error={error} />
    </>
  );
}

function GameReturns(): ReactNode {
  const { t } = useWords();
  const [count, percent] = [useCount(), usePercent()];
  const rate = (name: "actualPpm" | "statedPpm") => ({
    name,
    title: t(`reports.${name}`),
    numeric: true,
    cell: ({ [name]: ppm }: Record<typeof name, number | null>) =>
      ppm === null ? "–" : percent(Math.round(ppm / 100) * 100),
  });
  return (
    <>
      <Hint>{t("reports.gamesHint")}</Hint>
      <RecordTable<typeof calls.getGameReturns>
        call={calls.getGameReturns}
        label={t("choices.tab_returns")}
        sort="stakes"
        totals={({ rounds, stakes, wins }) => [
          { label: t("reports.rounds"), value: count(rounds) },
          moneyFigure(t("reports.stakes"), stakes),
          moneyFigure(t("reports.wins"), wins),
        ]}
        columns={[
          {
            name: "name",
            title: t("reports.game"),
            cell: ({ name, vendor }) => <Noted note={vendor}>{name}</Noted>,
          },
          {
            name: "rounds",
            title: t("reports.rounds"),
            numeric: true,
            cell: ({ rounds }) => count(rounds),
          },
          moneyColumn("stakes", t("reports.stakes")),
          moneyColumn("wins", t("reports.wins")),
          rate("actualPpm"),
          rate("statedPpm"),
        ]}
      />
    </>
  );
}

export function Reports(): ReactNode {
  return (
    <Tabs names={["finance", "liability", "returns"]}>
      {(tab) => ({ finance: <Finance />, liability: <Liability />, returns: <GameReturns /> })[tab]}
    </Tabs>
  );
}
