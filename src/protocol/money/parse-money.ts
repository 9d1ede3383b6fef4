import type { Currency } from "./currency";
import { MAX_AMOUNT, MAX_AMOUNT_LENGTH, symbolOf } from "./money";
import { numberForm } from "../typed-text";

export type AmountProblem =
  "empty" | "negative" | "notNumber" | "grouping" | "tooManyDecimals" | "tooLarge";

export type ParsedAmount = { ok: true; amount: number } | { ok: false; problem: AmountProblem };

const NUMBER = /^(?<whole>[\d, ]*)(?:\.(?<fraction>\d*))?$/;
const WELL_GROUPED = /^(?:\d*|[1-9]\d{0,2}(?:[, ]\d{3})+)$/;

/** Takes off this currency's symbol or code. */
function normalize(text: string, currency: Currency): string {
  const folded = numberForm(text).toUpperCase();
  for (const mark of [currency.code, symbolOf(currency).toUpperCase()]) {
    if (folded.startsWith(mark)) return folded.slice(mark.length).trim();
    if (folded.endsWith(mark)) return folded.slice(0, -mark.length).trim();
  }
  return folded;
}

/**
 * Reads an amount as people type it, into minor units. The point is the decimal mark; commas and
 * spaces may only separate thousands. It never rounds and never guesses: `1,00` is refused.
 */
export function parseMoney(text: string, currency: Currency): ParsedAmount {
  const refuse = (problem: AmountProblem): ParsedAmount => ({ ok: false, problem });
  if (text.length > MAX_AMOUNT_LENGTH) return refuse("tooLarge");

  const bare = normalize(text, currency);
  if (bare === "") return refuse("empty");
  if (bare.startsWith("-")) return refuse("negative");

  const parts = NUMBER.exec(bare)?.groups;
  if (!parts || !/\d/.test(bare)) return refuse("notNumber");
  const { whole = "", fraction = "" } = parts;
  if (!WELL_GROUPED.test(whole)) return refuse("grouping");

  const { decimals } = currency;
  if (fraction.length > decimals) return refuse("tooManyDecimals");

  const amount = Number(whole.replace(/\D/g, "") + fraction.padEnd(decimals, "0"));
  return amount > MAX_AMOUNT ? refuse("tooLarge") : { ok: true, amount };
}
