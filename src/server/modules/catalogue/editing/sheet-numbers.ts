import { numberForm } from "../../../../protocol/typed-text";

/** The decimal marks that a file's amounts and rates show beyond doubt. */
export interface Marks {
  readonly comma: boolean;
  readonly point: boolean;
}

export function marksOf(cells: readonly string[]): Marks {
  const shows = (mark: string): boolean => {
    const decimal = new RegExp(`\\d[${mark}]\\d{1,2}(?!\\d)|^0[${mark}]`);
    return cells.some((cell) => decimal.test(numberForm(cell)));
  };
  return { comma: shows(","), point: shows(".") };
}

/** Whether `2,500` or `2.500` could be two and a half as well as two and a half thousand. */
export function isUnclear(text: string, { comma, point }: Marks, decimals: number): boolean {
  const [, mark] = /^\D*[1-9]\d{0,2}([.,])\d{3}\D*$/.exec(numberForm(text)) ?? [];
  return mark !== undefined && (comma || (mark === "." && !point && decimals < 3));
}

/** `1.5E+02` as `150`, with no rounding. */
function withoutExponent(text: string): string {
  const [, whole, fraction = "", exponent] = /^(\d)(?:[.,](\d+))?E([+-]?\d\d?)$/i.exec(text) ?? [];
  if (whole === undefined) return text;
  const point = 1 + Number(exponent);
  const digits = "0".repeat(Math.max(0, 1 - point)) + (whole + fraction).padEnd(point, "0");
  return `${digits.slice(0, Math.max(point, 1))}.${digits.slice(Math.max(point, 1))}`;
}

/** No number is longer, and rewriting a longer text takes time by the square of its length. */
const MAX_NUMBER_LENGTH = 100;

/** A number in a spreadsheet's format as a person would type it: `1.000,50` is `1000.5`. */
export function asTyped(cell: string): string {
  const text = numberForm(cell);
  if (text.length > MAX_NUMBER_LENGTH) return text;
  return withoutExponent(text)
    .replace(
      /^(\D*)(\d+|\d{1,3}(?:[. ]\d{3})+),(\d{1,2}|(?<=^0,)\d+)(?=\D*$)/,
      (_number, before: string, whole: string, fraction: string) =>
        `${before}${whole.replace(/\D/g, "")}.${fraction}`,
    )
    .replace(/(\.\d*?)0+(?=\D*$)/, "$1")
    .replace(/(?<=\d)\.(?=\D*$)/, "");
}

/** Whether a spreadsheet may have made `code` of `known`, by taking it for a number. */
export function isSameNumber(code: string, known: string): boolean {
  return /^\d/.test(known) && !/^0[box]/i.test(known) && Number(code) === Number(known);
}

/** As a spreadsheet writes a code such as `3-4` or `MAR1`, having taken it for a date. */
export const looksLikeDate = (code: string): boolean =>
  /^(\d\d?-[a-z]{3}(-\d+)?|[a-z]{3}-\d+|\d+([.-])\d\d?\3\d+)$/i.test(code);
