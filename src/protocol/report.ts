import * as z from "zod/mini";
import { type Call, defineCall } from "./call";
import { count, id, paging, time } from "./fields";
import { languageCode } from "./language/languages";
import type { ModuleName } from "./modules";
import type { Role } from "./roles";

/** The server reads these on its own clock, in the portal's time zone. Weeks begin on Monday. */
export const DATE_PRESETS = [
  "today",
  "yesterday",
  "last7Days",
  "last30Days",
  "thisWeek",
  "lastWeek",
  "thisMonth",
  "lastMonth",
  "all",
] as const;
export type DatePreset = (typeof DATE_PRESETS)[number];

/** A Gregorian `yyyy-MM-dd`, whatever calendar the reader's language uses. */
export const day = z.iso.date();
const dayOrMoment = z.union(
  [day, z.iso.datetime({ offset: true })],
  "must be a day (yyyy-MM-dd) or an ISO 8601 time",
);

/** `from` and `to` stand over `preset`. As a day `to` is included, and as a time it is not. */
const rangeFields = {
  preset: z._default(z.enum(DATE_PRESETS), "all"),
  from: z.optional(dayOrMoment),
  to: z.optional(dayOrMoment),
};

const reportRequest = z.object({
  ...rangeFields,
  ...paging(20, 100),
  sort: z._default(z.string(), "at"),
  order: z._default(z.enum(["asc", "desc"]), "desc"),
  /** The `asOf` of an earlier answer. Rows since then are left off the pages, which so stay put. */
  until: z.optional(time),
  format: z.optional(z.enum(["json", "csv"])),
  /** Of names and headings. By default it is the member's saved one. */
  language: z.optional(languageCode),
});
export type ReportInput = z.input<typeof reportRequest>;
export type ReportRequest = z.output<typeof reportRequest>;

const reportFacts = z.object({
  totalPages: count,
  /** Every row of the range, the `newer` ones included. */
  totalRows: count,
  /** How many rows came after `until`. */
  newer: count,
  asOf: time,
  /** The first and last day that were read, and the first and last that can be. */
  days: z.object({ from: day, to: day, earliest: day, latest: day }),
});

export interface ReportRow {
  readonly id: string;
  readonly at: string;
}

export type ReportPage<Row = ReportRow, Totals = object> = z.output<typeof reportFacts> & {
  content: Row[];
  /** Over the whole range, not the page. */
  totals: Totals;
};

export interface ReportCall extends Call {
  /** The row fields, besides `at`, by which it can be sorted. */
  readonly sorts: readonly string[];
  readonly request: z.ZodMiniType<ReportRequest, ReportInput>;
  readonly response: z.ZodMiniType<ReportPage>;
}

export type RowOf<C extends ReportCall> = z.output<C["response"]>["content"][number];
export type TotalsOf<C extends ReportCall> = z.output<C["response"]>["totals"];

/** A sum of amounts, which may pass what one movement can carry. */
export const total = z.number();

type Shape = z.core.$ZodShape;

/** Declares a report: a GET with a date range, filters, sorting, totals, pages and a CSV form. */
export function defineReport<
  const Access extends readonly Role[],
  Filters extends Shape,
  Row extends Shape,
  Totals extends Shape,
>(report: {
  path: string;
  access: Access;
  permission?: Call["permission"];
  module?: ModuleName;
  staleOn?: Call["staleOn"];
  filters: Filters;
  row: Row;
  sorts: readonly (keyof Row & string)[];
  totals: Totals;
  maxPageSize?: number;
}) {
  const { path, access, module, staleOn, filters, row, sorts, totals, maxPageSize = 100 } = report;
  const sortable: string[] = ["at", ...sorts];
  return defineCall({
    method: "GET",
    heavy: true,
    path,
    access,
    permission: report.permission,
    module,
    staleOn,
    sorts,
    request: z.object({
      ...reportRequest.shape,
      ...paging(20, maxPageSize),
      sort: z._default(z.enum(sortable), "at"),
      ...filters,
    }),
    response: z.object({
      ...reportFacts.shape,
      content: z.array(z.object({ id, at: time, ...row })),
      totals: z.object(totals),
    }),
  });
}

export function reportFileName({ path }: Call, { from, to }: ReportPage["days"]): string {
  return `${path.replace(/^.*\//, "")}-${from}-to-${to}.csv`;
}

const DAY_MS = 24 * 60 * 60_000;

/** Every day from the first to the last, for a chart that must show the quiet ones too. */
export function eachDay({ from, to }: ReportPage["days"]): string[] {
  const length = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  return Array.from({ length }, (_, index) =>
    new Date(Date.parse(from) + index * DAY_MS).toISOString().slice(0, 10),
  );
}
