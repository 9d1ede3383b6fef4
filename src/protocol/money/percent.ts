import { PPM } from "../agents/contract-terms";
import { numberForm } from "../typed-text";

const PERCENT_DECIMALS = 4;

/** A percentage as parts per million, up to `maxPpm`. It is never rounded. */
export function parsePercent(text: string, maxPpm = PPM): number | undefined {
  const [, whole = "", fraction = ""] =
    /^(\d{0,6})(?:\.(\d{0,4}))? ?%?$/.exec(numberForm(text)) ?? [];
  const ppm = Number(whole + fraction.padEnd(PERCENT_DECIMALS, "0"));
  return whole + fraction === "" || ppm > maxPpm ? undefined : ppm;
}

/** The plain text that `parsePercent` reads back, such as `0.5`. */
export function toPercent(ppm: number): string {
  return String(ppm / 10 ** PERCENT_DECIMALS);
}
