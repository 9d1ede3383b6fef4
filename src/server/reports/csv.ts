import { Readable } from "node:stream";
import { tzOffset } from "@date-fns/tz";
import { stringify } from "csv-stringify/sync";
import { currencyOf } from "../../protocol/money/currency";
import { toDecimal } from "../../protocol/money/money";
import type { Settings } from "../../protocol/settings";

/** How a cell is written follows from which of these its column has. */
export type CsvColumn<Row> = { readonly title: string } & (
  | { readonly text: (row: Row) => string | null }
  | { readonly money: (row: Row) => number | null }
  | { readonly count: (row: Row) => number }
  | { readonly time: (row: Row) => string | null }
);

/** Without it Excel reads UTF-8 as the machine's own code page. */
const BOM = "\uFEFF";
/** Also after white space and in full width, which some spreadsheets see through. */
const LIKE_A_FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** The apostrophe keeps a spreadsheet from running what someone typed. */
function asText(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

/** `yyyy-MM-dd HH:mm:ss`, which every spreadsheet reads as a time. */
function wallClock(moment: Date, timeZone: string): string {
  const shifted = new Date(moment.getTime() + tzOffset(timeZone, moment) * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

function cellOf<Row>(column: CsvColumn<Row>, row: Row, settings: Settings): string {
  if ("text" in column) return asText(column.text(row) ?? "");
  if ("money" in column) {
    const amount = column.money(row);
    return amount === null ? "" : toDecimal(amount, currencyOf(settings));
  }
  if ("count" in column) return String(column.count(row));
  const time = column.time(row);
  return time === null ? "" : wallClock(new Date(time), settings.timeZone);
}

function titleOf<Row>(column: CsvColumn<Row>, { currency, timeZone }: Settings): string {
  if ("money" in column) return `${column.title} (${currency})`;
  return "time" in column ? `${column.title} (${timeZone})` : column.title;
}

/** A semicolon is quoted too: where it is the list separator, it would start a new cell. */
const toLines = (records: string[][]): string =>
  stringify(records, { record_delimiter: "windows", quoted_match: /[\r\n\t;]/ });

/** Writes chunks of rows as the reader takes them, so memory does not grow with the file. */
export function csvStream<Row>(
  columns: readonly CsvColumn<Row>[],
  chunks: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
  settings: Settings,
): Readable {
  async function* lines(): AsyncGenerator<string> {
    // The heading waits for the first chunk, so that a query which fails is answered as an error.
    let heading = BOM + toLines([columns.map((column) => titleOf(column, settings))]);
    for await (const rows of chunks) {
      yield heading + toLines(rows.map((row) => columns.map((c) => cellOf(c, row, settings))));
      heading = "";
    }
  }
  return Readable.from(lines(), { objectMode: false });
}
