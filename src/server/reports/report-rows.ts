import { type RawBuilder, sql } from "kysely";
import type { ReportPage, ReportRequest, ReportRow } from "../../protocol/report";
import type { Db } from "../db/schema";
import type { DateRange } from "./date-range";

const EXPORT_CHUNK = 1_000;

export interface ReportSource {
  /**
   * Selects each row's fields under their names on the wire, with a unique `id` and an indexed
   * `at`. The range is applied around it.
   */
  readonly rows: RawBuilder<unknown>;
  /** Each total, as an aggregate over those fields. */
  readonly totals: Readonly<Record<string, RawBuilder<unknown>>>;
  /** The rows also have a numeric `position`, which tells their order more exactly than `at`. */
  readonly positioned?: true;
}

type StoredRow = ReportRow & { readonly position?: number };

function toWire(row: StoredRow): ReportRow {
  return { ...row, at: new Date(row.at).toISOString(), position: undefined } as ReportRow;
}

const inRange = ({ rows }: ReportSource, { start, end }: Pick<DateRange, "start" | "end">) =>
  sql`select * from (${rows}) r where r.at >= ${start} and r.at < ${end}`;

/** Holds where a filter was left out, or the column has its value. */
export function matches(column: string, value: string | undefined): RawBuilder<boolean> {
  return value === undefined ? sql`true` : sql`${sql.ref(column)} = ${value}`;
}

/** A list of moments as an array that the database reads once, as `width_bucket` needs. */
export function asMoments(moments: readonly Date[]): RawBuilder<Date[]> {
  return sql`(select ${moments.map((at) => at.toISOString())}::text[]::timestamptz[])`;
}

/** One statement, so the page, its count and its totals are of one moment. */
export async function readReportPage(
  db: Db,
  source: ReportSource,
  range: DateRange,
  { pageNo, pageSize, sort, order, until }: ReportRequest,
): Promise<Omit<ReportPage, "asOf" | "days">> {
  const inTime = source.positioned ? ["position"] : ["at", "id"];
  const ordering = sql.join(
    [...(sort === "at" ? [] : [sort]), ...inTime].map(
      (field) => sql`${sql.id(field)} ${sql.raw(order)}`,
    ),
  );
  const totals = Object.entries(source.totals).map(
    ([name, aggregate]) => sql`${sql.lit(name)}, coalesce(${aggregate}, 0)`,
  );
  const isPaged = until === undefined ? sql`true` : sql`at <= ${new Date(until)}`;

  const { rows } = await sql<{
    content: StoredRow[];
    totals: object;
    totalRows: number;
    newer: number;
  }>`
    with found as materialized (${inRange(source, range)})
    select
      count(*) as "totalRows",
      count(*) filter (where not ${isPaged}) as newer,
      json_build_object(${sql.join(totals)}) as totals,
      (select coalesce(json_agg(page order by ${ordering}), '[]') from (
        select * from found where ${isPaged}
        order by ${ordering} limit ${pageSize} offset ${(pageNo - 1) * pageSize}
      ) page) as content
    from found`.execute(db);

  const [page] = rows as [(typeof rows)[number]];
  const totalPages = Math.ceil((page.totalRows - page.newer) / pageSize);
  return { ...page, content: page.content.map(toWire), totalPages };
}

/**
 * Every row of the range, in the order of time. Each chunk is its own short query, so a slow
 * reader holds neither a connection nor more than one chunk.
 */
export async function* readAllRows(
  db: Db,
  source: ReportSource,
  range: Pick<DateRange, "start" | "end">,
  order: ReportRequest["order"],
  inTurn: <T>(read: () => Promise<T>) => Promise<T>,
): AsyncGenerator<ReportRow[]> {
  const [direction, beyond] = [sql.raw(order), sql.raw(order === "asc" ? ">" : "<")];
  const sign = order === "asc" ? 1 : -1;
  const tieBreak = source.positioned ? "position" : "id";
  const tie = sql.id("r", tieBreak);
  let rest = sql`true`;

  for (;;) {
    const query = sql<{ row: StoredRow }>`
      select to_json(chunk) as row from (
        ${inRange(source, range)} and ${rest}
        order by r.at ${direction}, ${tie} ${direction} limit ${EXPORT_CHUNK}
      ) chunk`;
    const { rows } = await inTurn(() => query.execute(db));
    const chunk = rows.map(({ row }) => row);
    const last = chunk.at(-1);
    yield chunk.sort((a, b) => sign * ((a.position ?? 0) - (b.position ?? 0))).map(toWire);

    if (!last || chunk.length < EXPORT_CHUNK) return;
    const at = sql`${last.at}::text::timestamptz`;
    rest = sql`r.at ${beyond}= ${at} and (r.at ${beyond} ${at} or ${tie} ${beyond} ${last[tieBreak]})`;
  }
}
