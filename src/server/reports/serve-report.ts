import type { TFunction } from "i18next";
import type { RequestOf, ResponseOf } from "../../protocol/call";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../protocol/language/languages";
import {
  type ReportCall,
  reportFileName,
  type ReportRequest,
  type RowOf,
  type TotalsOf,
} from "../../protocol/report";
import type { Settings } from "../../protocol/settings";
import { Download } from "../http/download";
import type { Incoming } from "../http/routes";
import type { ModuleContext } from "../module";
import type { Reading } from "../services";
import { translatorFor } from "../translate";
import { type CsvColumn, csvStream } from "./csv";
import { type DateRange, resolveRange } from "./date-range";
import { readAllRows, readReportPage, type ReportSource } from "./report-rows";

export interface ReportAsked<C extends ReportCall> extends Reading {
  readonly input: RequestOf<C>;
  readonly caller: Incoming<C>["caller"];
  readonly range: DateRange;
  /** A member's own, or the one that an operator's request names. */
  readonly language: LanguageCode;
}

/** All that a report needs besides its declaration: one query, its totals and the file's columns. */
export interface Report<C extends ReportCall> extends Pick<ReportSource, "positioned"> {
  /** How far back it reaches, if not as far as the `recordMonths` setting says. */
  readonly months?: number;
  /** It reads totals by day, so a range is widened to the days that it touches. */
  readonly byDay?: true;
  readonly rows: (asked: ReportAsked<C>) => ReportSource["rows"] | Promise<ReportSource["rows"]>;
  /** Fills in the fields that SQL cannot. */
  readonly finish?: (row: RowOf<C>, settings: Settings, language: LanguageCode) => RowOf<C>;
  readonly totals: Record<keyof TotalsOf<C>, ReportSource["rows"]>;
  readonly columns: (t: TFunction, language: LanguageCode) => readonly CsvColumn<RowOf<C>>[];
}

type Days = Pick<DateRange["days"], "from" | "to">;

/** The days that a report covers, where its subject and not the request sets them. */
export type Span<C extends ReportCall> = (
  asked: ReportAsked<C>,
) => Days | Promise<Days | undefined>;

/** Serves a declared report, as pages or with `format=csv` as one streamed file. */
export function serveReport<C extends ReportCall>(
  { serve, clock, installation }: ModuleContext,
  call: C,
  report: Report<C>,
  span?: Span<C>,
): void {
  serve(call, async ({ input, caller, services: { db }, inTurn }) => {
    const request: ReportRequest = input;
    const { settings } = installation;
    const now = clock.now();
    const recordMonths = report.months ?? settings.recordMonths;
    const reach = { ...settings, recordMonths };
    const exact = resolveRange(request, now, reach);
    const range = report.byDay ? resolveRange({ ...request, ...exact.days }, now, reach) : exact;
    const language = request.language ?? caller?.language ?? DEFAULT_LANGUAGE;
    const asked = { input, caller, range, language, db, now, settings };
    const source = { ...report, rows: await report.rows(asked) };
    const days = { ...range.days, ...(await span?.(asked)) };
    const finish = (rows: RowOf<C>[]) =>
      rows.map((row) => report.finish?.(row, settings, language) ?? row);

    if (request.format !== "csv") {
      const page = await readReportPage(db, source, range, request);
      return {
        ...page,
        content: finish(page.content),
        asOf: now.toISOString(),
        days,
      } as ResponseOf<C>;
    }

    const chunks = readAllRows(
      db,
      source,
      range,
      request.sort === "at" ? request.order : "desc",
      inTurn,
    );
    async function* finished(): AsyncGenerator<RowOf<C>[]> {
      for await (const rows of chunks) yield finish(rows);
    }
    return new Download(
      reportFileName(call, days),
      "text/csv; charset=utf-8",
      csvStream<RowOf<C>>(report.columns(translatorFor(language), language), finished(), settings),
    );
  });
}
