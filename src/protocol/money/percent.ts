import { PPM } from "../agents/contract-terms";

const THAI_ZERO = 0x0e50;
const PERCENT_DECIMALS = 4;

/** Trimmed text, with full-width and Thai digits folded to ASCII. */
export const plainDigits = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - THAI_ZERO))
    .trim();

/** A percentage as parts per million, up to `maxPpm`. It is never rounded. */
export function parsePercent(text: string, maxPpm = PPM): number | undefined {
  const [, whole = "", fraction = ""] =
    /^(\d{0,6})(?:\.(\d{0,4}))? ?%?$/.exec(plainDigits(text)) ?? [];
  const ppm = Number(whole + fraction.padEnd(PERCENT_DECIMALS, "0"));
  return whole + fraction === "" || ppm > maxPpm ? undefined : ppm;
}

/** The plain text that `parsePercent` reads back, such as `0.5`. */
export function toPercent(ppm: number): string {
  return String(ppm / 10 ** PERCENT_DECIMALS);
}
