import type { ReportPage, ReportRequest, ReportRow } from "../../../protocol/report";
import { DEFAULT_SETTINGS } from "../../../protocol/settings";
import { dayOf, resolveRange } from "../../../server/reports/date-range";
import { isRecord } from "../schema-walk";

const LIST_FIELDS = ["content", "games", "list"];
const { timeZone } = DEFAULT_SETTINGS;

export interface Paging {
  readonly pageNo: number;
  readonly pageSize: number;
}

export function pageOf<Row>(rows: readonly Row[], { pageNo, pageSize }: Paging) {
  return {
    content: rows.slice((pageNo - 1) * pageSize, pageNo * pageSize),
    totalPages: Math.ceil(rows.length / pageSize),
  };
}

/** A scripted list that says nothing of its pages is the whole list, and is cut into pages. */
export function withPaging(value: unknown, request: object | undefined): unknown {
  if (!isRecord(value) || "totalPages" in value) return value;
  const field = LIST_FIELDS.find((name) => Array.isArray(value[name]));
  const { pageNo = 1, pageSize } = (request ?? {}) as Partial<Paging>;
  if (!field || !pageSize) return value;

  const rows = value[field] as unknown[];
  const { content, totalPages } = pageOf(rows, { pageNo, pageSize });
  return { totalRows: rows.length, total: rows.length, ...value, [field]: content, totalPages };
}

export function sum<Row>(rows: readonly Row[], amountOf: (row: Row) => number | false): number {
  return rows.reduce((total, row) => total + Number(amountOf(row)), 0);
}

export function sums<Field extends string>(
  rows: readonly Record<Field, number>[],
  ...fields: Field[]
): Record<Field, number> {
  const totals = fields.map((field) => [field, sum(rows, (row) => row[field])]);
  return Object.fromEntries(totals) as Record<Field, number>;
}

/** Keeps the rows that have each value which was asked for. */
export function having<Row>(rows: readonly Row[], wanted: { [K in keyof Row]?: unknown }): Row[] {
  const fields = (Object.keys(wanted) as (keyof Row)[]).filter((key) => wanted[key] !== undefined);
  return rows.filter((row) => fields.every((field) => row[field] === wanted[field]));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Row, Key>(rows: readonly Row[], keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}

export const rangeOf = (request: Pick<ReportRequest, "preset" | "from" | "to">) =>
  resolveRange(request, new Date(), DEFAULT_SETTINGS);

export function within<Row extends { at: string }>(rows: readonly Row[], request: ReportRequest) {
  const { start, end } = rangeOf(request);
  return rows.filter(({ at }) => Date.parse(at) >= +start && Date.parse(at) < +end);
}

/** A row for each of the merchant's days on which something happened, with what did. */
export function byDay<Thing extends { at: string }>(things: readonly Thing[]) {
  // Every zone's day begins on a quarter of an hour, and asking the zone is slow.
  const known = new Map<number, string>();
  const days = groupBy(things, ({ at }) => {
    const quarter = Math.floor(Date.parse(at) / 900_000);
    const day = known.get(quarter) ?? dayOf(quarter * 900_000, timeZone);
    known.set(quarter, day);
    return day;
  });
  return [...days].map(([day, ofDay]) => {
    const at = rangeOf({ preset: "all", from: day }).start.toISOString();
    return { row: { id: day, day, at }, things: ofDay };
  });
}

/** A page of a report, as the real server cuts it. Give the rows oldest first. */
export function reportOf<Row extends ReportRow, Totals>(
  all: readonly Row[],
  request: ReportRequest,
  totalsOf: (rows: readonly Row[]) => Totals,
): ReportPage<Row, Totals> {
  const { sort, order, until } = request;
  const rows = within(all, request);
  const keyOf = (row: Row) => row[sort as keyof Row];
  const paged = rows
    .filter(({ at }) => until === undefined || Date.parse(at) <= Date.parse(until))
    .sort((one, other) => Number(keyOf(one) > keyOf(other)) - Number(keyOf(one) < keyOf(other)));
  return {
    ...pageOf(order === "desc" ? paged.reverse() : paged, request),
    totals: totalsOf(rows),
    totalRows: rows.length,
    newer: rows.length - paged.length,
    asOf: new Date().toISOString(),
    days: rangeOf(request).days,
  };
}
