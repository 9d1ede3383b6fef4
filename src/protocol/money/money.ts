import { between } from "../fields";
import { ofKind } from "../kinds";
import type { Currency } from "./currency";

/** The most that one movement of money can carry, in minor units. */
export const MAX_AMOUNT = 10 ** 12;
/** The longest text that is read as an amount. */
export const MAX_AMOUNT_LENGTH = 32;

export const amountBetween = (min: number, max: number) => ofKind("amount", between(min, max));
export const amount = amountBetween(0, MAX_AMOUNT);
export const positiveAmount = amountBetween(1, MAX_AMOUNT);
export const signedAmount = amountBetween(-MAX_AMOUNT, MAX_AMOUNT);

export interface MoneyStyle {
  readonly currency: Currency;
  readonly locale: string;
  /** Shows a plus before a gain. */
  readonly signed?: boolean;
}

const formats = new Map<string, Intl.NumberFormat>();

function formatFor({ currency, locale, signed = false }: MoneyStyle): Intl.NumberFormat {
  const { code, decimals } = currency;
  const key = `${code} ${decimals} ${locale} ${signed}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(locale, {
      style: "currency",
      currency: code,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      currencyDisplay: "narrowSymbol",
      signDisplay: signed ? "exceptZero" : "auto",
    });
  formats.set(key, format);
  return format;
}

export function toMinorUnits(wholeUnits: number, currency: Currency): number {
  return wholeUnits * 10 ** currency.decimals;
}

export function symbolOf(currency: Currency): string {
  const parts = formatFor({ currency, locale: "en" }).formatToParts(0);
  return parts.find(({ type }) => type === "currency")?.value ?? currency.code;
}

/** Minor units as plain decimal text, such as `-1000.50`. No float is involved. */
export function toDecimal(minorUnits: number, { decimals }: Currency): `${number}` {
  const digits = String(Math.abs(minorUnits)).padStart(decimals + 1, "0");
  const text = decimals ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
  return (minorUnits < 0 ? `-${text}` : text) as `${number}`;
}

/** Minor units as a reader expects them, such as `₱1,000.50`. */
export function formatMoney(minorUnits: number, style: MoneyStyle): string {
  return formatFor(style).format(toDecimal(minorUnits, style.currency));
}
