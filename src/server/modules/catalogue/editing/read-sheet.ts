import { CsvError, parse } from "csv-parse/sync";
import { type ImportProblem, MAX_CATALOGUE_ROWS } from "../../../../protocol/games/catalogue-calls";
import { type Column, columnNamed } from "./columns";
import { problem } from "./problems";

const SEPARATORS = [",", ";", "\t", "|"];
/** How far down the headings may stand, under titles and empty rows. */
const MAX_HEADER_ROW = 50;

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

/** Empty rows are kept, so that a record's place is its row in the spreadsheet. */
function recordsOf(text: string, delimiter: string, to?: number): string[][] {
  const records = parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    // While the headings are sought, a fault further down is not yet the point.
    ...(to !== undefined && { to, skip_records_with_error: true }),
  });
  return records.map((cells) => cells.map((cell) => cell.replace(/[\u200b\ufeff]/g, "").trim()));
}

function isHeader(cells: readonly string[]): boolean {
  const columns = cells.map(columnNamed).filter(Boolean);
  return columns.includes("code") && columns.length > 1;
}

function split(text: string): string[][] | ImportProblem {
  const delimiter = SEPARATORS.find((one) => recordsOf(text, one, MAX_HEADER_ROW).some(isHeader));
  if (delimiter === undefined) {
    const garbled = text.split("\n", MAX_HEADER_ROW).find((line) => /[\0\ufffd]/.test(line));
    return garbled
      ? problem("brokenText", { value: garbled.replaceAll("\0", "\ufffd").trim() })
      : problem("noHeader");
  }
  try {
    return recordsOf(text, delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return problem("brokenQuotes", { row: Number(error.records) + 1 });
  }
}

/** Finds the separator and the headings, and puts each row's cells under their columns. */
export function readSheet(text: string): Sheet {
  const records = split(text);
  if (!Array.isArray(records)) return refused(records);

  const headerAt = records.findIndex(isHeader);
  const headings = records[headerAt] ?? [];
  const columns = headings.map(columnNamed);
  const repeated = columns.findIndex((column, at) => column && columns.indexOf(column) < at);
  if (repeated >= 0)
    return refused(problem("repeatedColumn", { row: headerAt + 1, column: headings[repeated] }));

  const filled = records
    .map((cells, at) => ({ row: at + 1, cells }))
    .slice(headerAt + 1)
    .filter(({ cells }) => cells.some(Boolean) && !isHeader(cells));
  if (filled.length === 0) return refused(problem("noGames"));
  if (filled.length > MAX_CATALOGUE_ROWS)
    return refused(problem("tooManyRows", { detail: String(MAX_CATALOGUE_ROWS) }));

  const problems: ImportProblem[] = [];
  const width = headings.findLastIndex(Boolean) + 1;
  const rows = filled.flatMap(({ row, cells }) => {
    const stray = cells.slice(width).find(Boolean);
    const missing = columns.findIndex((column, at) => column && at >= cells.length);
    if (stray) problems.push(problem("extraCells", { row, value: stray }));
    // A file that was cut short must not empty the fields that it lost.
    else if (missing >= 0)
      problems.push(problem("missingCells", { row, column: headings[missing] }));
    if (stray !== undefined || missing >= 0) return [];

    const known = columns.flatMap((column, at) =>
      column ? { column, heading: headings[at] ?? "", text: cells[at] ?? "" } : [],
    );
    return { row, cells: known };
  });
  const ignoredColumns = headings.filter((heading, at) => heading && !columns[at]);
  return { rows, ignoredColumns, problems };
}
