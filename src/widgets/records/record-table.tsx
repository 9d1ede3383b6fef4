import { ArrowUp, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type PageOf, useReport } from "../../hooks/data/use-report";
import { useStatus } from "../../hooks/data/use-stores";
import type { InputOf } from "../../protocol/call";
import type { DatePreset, ReportCall, RowOf, TotalsOf } from "../../protocol/report";
import { Hint, Stack, Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Select } from "../../ui/controls/choices";
import { Filters } from "../../ui/controls/filters";
import { type Figure, Figures } from "../../ui/data/figures";
import { Paginator } from "../../ui/controls/paginator";
import { Empty } from "../../ui/layout/placeholder";
import { type Column, type Sorting, Table } from "../../ui/data/table";
import { type ChosenRange, DateRange } from "./date-range";
import { ExportButton } from "./export-button";
import { QueryView } from "../query-view";

const PAGE_SIZE = 10;
const ANY = "";

/** A list that sets one of the call's fields. */
export interface RecordFilter<C extends ReportCall> {
  readonly name: keyof InputOf<C> & string;
  readonly label: string;
  /** What the choice that filters nothing is called. */
  readonly any: string;
  readonly choices: readonly { value: string; label: string }[];
}

interface RecordTableProps<C extends ReportCall> {
  readonly call: C;
  readonly label: string;
  /** Those that the call can sort by, and `at`, get a sorting heading. */
  readonly columns: readonly Column<RowOf<C>>[];
  readonly totals?: (totals: TotalsOf<C>) => readonly Figure[];
  readonly filters?: readonly RecordFilter<C>[];
  /** Fields of the call that the page sets itself, and its own `controls` for them. */
  readonly input?: Partial<InputOf<C>>;
  readonly controls?: ReactNode;
  readonly preset?: DatePreset;
  /** The dates, where the page sets them and the reader cannot. */
  readonly range?: ChosenRange;
  /** What to say when there is no row. */
  readonly empty?: string;
  /** What it is first sorted by, largest first, if not the time. */
  readonly sort?: string;
  /** Stands between the totals and the rows, such as a chart of the same selection. */
  readonly summary?: (selection: InputOf<C>) => ReactNode;
}

/** Points a member's own record at another call, for an operator who looks at it. */
export type RecordSource<C extends ReportCall> = Pick<RecordTableProps<C>, "call" | "input">;

/** Any report: its dates, filters, totals, sorted pages and export, kept current. */
export function RecordTable<C extends ReportCall>(props: RecordTableProps<C>): ReactNode {
  const { call, label, columns, totals, filters = [], preset = "last7Days", summary } = props;
  const { t } = useTranslation();
  const { timeZone } = useStatus().info;
  const [ownRange, setRange] = useState<ChosenRange>({ preset });
  const range = props.range ?? ownRange;
  const [chosen, setChosen] = useState<Partial<Record<string, string>>>({});
  const [sorting, setSorting] = useState<Sorting>({ sort: props.sort ?? "at", order: "desc" });

  const selection = { ...props.input, ...chosen, ...range } as InputOf<C>;
  const sorted = { ...selection, ...sorting, pageSize: PAGE_SIZE };
  const { query, pageNo, turnTo } = useReport(call, sorted);

  const show = (page: PageOf<C>): ReactNode => (
    <>
      {totals && <Figures figures={totals(page.totals)} />}
      {page.totalRows === 0 ? (
        <Empty icon={SearchX} text={props.empty ?? t("records.empty")} />
      ) : (
        <>
          {summary?.(selection)}
          <Table
            label={label}
            columns={columns}
            rows={page.content}
            sortable={["at", ...call.sorts]}
            sorting={sorting}
            onSort={setSorting}
          />
          <Toolbar end={<Paginator page={pageNo} totalPages={page.totalPages} onChange={turnTo} />}>
            <ExportButton call={call} input={sorted} days={page.days} />
            <Hint>{t("records.footnote", { total: page.totalRows, timeZone })}</Hint>
            {page.newer > 0 && (
              <Button size="small" icon={ArrowUp} onClick={() => turnTo(1)}>
                {t("records.newer", { total: page.newer })}
              </Button>
            )}
          </Toolbar>
        </>
      )}
    </>
  );

  return (
    <Stack>
      {(!props.range || props.controls) && (
        <Toolbar>
          {!props.range && (
            <Filters
              summary={t(`records.presets.${"preset" in range ? range.preset : "custom"}`)}
              count={Object.values(chosen).filter(Boolean).length}
            >
              <DateRange range={range} days={query.data?.days} onChange={setRange} />
              {filters.map(({ name, label: filterLabel, any, choices }) => (
                <Select
                  key={name}
                  label={filterLabel}
                  value={chosen[name] ?? ANY}
                  choices={[{ value: ANY, label: any }, ...choices]}
                  onChange={(value) => setChosen({ ...chosen, [name]: value || undefined })}
                />
              ))}
            </Filters>
          )}
          {props.controls}
        </Toolbar>
      )}
      <QueryView query={query}>{show}</QueryView>
    </Stack>
  );
}
