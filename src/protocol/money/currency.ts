import * as z from "zod/mini";

export const currencyCode = z.string().check(z.regex(/^[A-Z]{3}$/, "must be an ISO 4217 code"));
/** How many decimal places the minor unit has: 2 for PHP, 0 for JPY. */
export const currencyDecimals = z.int().check(z.gte(0), z.lte(4));

/** What an amount is counted in. */
export interface Currency {
  readonly code: string;
  readonly decimals: number;
}

/** ISO 4217's exceptions to 2, by their decimals. `Intl` has other figures, which vary by runtime. */
const NOT_TWO = {
  0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
  3: "BHD IQD JOD KWD LYD OMR TND",
  4: "CLF UYW",
};

export function isoDecimalsOf(code: string): number {
  return Number(Object.entries(NOT_TWO).find(([, codes]) => codes.includes(code))?.[0] ?? 2);
}

/** Of the settings, the status, or anything else that names one. */
export function currencyOf(named: { currency: string; currencyDecimals?: number }): Currency {
  const { currency: code, currencyDecimals: decimals = isoDecimalsOf(code) } = named;
  return { code, decimals };
}
