import { CsvError, type Info, parse } from "csv-parse/sync";
import { type ImportProblem, MAX_CATALOGUE_ROWS } from "../../../../protocol/games/catalogue-calls";
import { type Column, columnNamed } from "./columns";
import { problem } from "./problems";

const SEPARATORS = [",", ";", "\t", "|"];
/** How far down the headings may stand, under titles and empty rows. */
const MAX_HEADER_ROW = 50;
/** With room for titles, and for a row of separators after each game. It bounds the time to read. */
const MAX_RECORDS = 3 * MAX_CATALOGUE_ROWS;

export interface Cell {
  readonly column: Column;
  /** As the file spells it. */
  readonly heading: string;
  readonly text: string;
}

export interface Sheet {
  readonly rows: readonly { readonly row: number; readonly cells: readonly Cell[] }[];
  readonly ignoredColumns: string[];
  readonly problems: ImportProblem[];
}

const refused = (found: ImportProblem): Sheet => ({
  rows: [],
  ignoredColumns: [],
  problems: [found],
});

interface Row {
  /** As the spreadsheet numbers it. */
  readonly row: number;
  readonly cells: string[];
}

/** A spreadsheet may add a million rows that hold nothing but separators. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && " \t\r\n,;|".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end) + (/^.*[\r\n]?/.exec(text.slice(end))?.[0] ?? "");
}

function recordsOf(text: string, delimiter: string, to: number): Row[] {
  const records = parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    skip_empty_lines: true,
    info: true,
    to,
    // While the headings are sought, a fault further down is not yet the point.
    skip_records_with_error: to === MAX_HEADER_ROW,
  }) as unknown as { record: string[]; info: Info }[];
  return records.map(({ record, info }) => ({
    row: info.records + info.empty_lines,
    cells: record.map((cell) => cell.replace(/[\u200b\ufeff]/g, "").trim()),
  }));
}

function isHeader({ cells }: Row): boolean {
  const columns = cells.map(columnNamed).filter(Boolean);
  return columns.includes("code") && columns.length > 1;
}

function split(text: string): Row[] | ImportProblem {
  const delimiter = SEPARATORS.find((one) => recordsOf(text, one, MAX_HEADER_ROW).some(isHeader));
  if (delimiter === undefined) {
    const garbled = text.split("\n", MAX_HEADER_ROW).find((line) => /[\0\ufffd]/.test(line));
    return garbled
      ? problem("brokenText", { value: garbled.replaceAll("\0", "\ufffd").trim() })
      : problem("noHeader");
  }
  try {
    return recordsOf(text, delimiter, MAX_RECORDS);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return problem("brokenQuotes", { row: Number(error.records) + Number(error.empty_lines) + 1 });
  }
}

/** Finds the separator and the headings, and puts each row's cells under their columns. */
export function readSheet(text: string): Sheet {
  const records = split(withoutEmptyEnd(text));
  if (!Array.isArray(records)) return refused(records);

  const headerAt = records.findIndex(isHeader);
  const { row: headerRow, cells: headings = [] } = records[headerAt] ?? {};
  const columns = headings.map(columnNamed);
  const repeated = columns.findIndex((column, at) => column && columns.indexOf(column) < at);
  if (repeated >= 0)
    return refused(problem("repeatedColumn", { row: headerRow, column: headings[repeated] }));

  const filled = records
    .slice(headerAt + 1)
    .filter((record) => record.cells.some(Boolean) && !isHeader(record));
  if (filled.length === 0) return refused(problem("noGames"));
  if (filled.length > MAX_CATALOGUE_ROWS || records.length === MAX_RECORDS)
    return refused(problem("tooManyRows", { detail: String(MAX_CATALOGUE_ROWS) }));

  const problems: ImportProblem[] = [];
  const width = headings.findLastIndex(Boolean) + 1;
  // Some programs leave out a row's empty cells at its end. A last row that alone does so, with no
  // line break after it, is more likely cut short, and must not empty the fields that it lost.
  const short = filled.filter(({ cells }) => cells.length < width);
  const mayBeCut = short.length === 1 && filled.length > 1 && !/[\r\n]$/.test(text);
  const known = columns.flatMap((column, at) =>
    column ? { at, column, heading: headings[at] ?? "" } : [],
  );
  const rows = filled.flatMap(({ row, cells }) => {
    const stray = cells.slice(width).find(Boolean);
    const isCut = mayBeCut && row === filled.at(-1)?.row;
    const missing = known.find(({ at }) => isCut && at >= cells.length);
    if (stray) problems.push(problem("extraCells", { row, value: stray }));
    else if (missing) problems.push(problem("missingCells", { row, column: missing.heading }));
    if (stray !== undefined || missing) return [];
    return { row, cells: known.map(({ at, ...under }) => ({ ...under, text: cells[at] ?? "" })) };
  });
  const ignoredColumns = headings.filter((heading, at) => heading && !columns[at]);
  return { rows, ignoredColumns, problems };
}
