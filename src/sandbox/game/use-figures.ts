import { useTranslation } from "react-i18next";
import type { Currency } from "../../protocol/money/currency";
import { formatMoney } from "../../protocol/money/money";

export interface Figures {
  readonly money: (amount: number, currency: Currency) => string;
  readonly percent: (ppm: number) => string;
  /** A multiple of the stake, given in hundredths. */
  readonly times: (hundredths: number) => string;
}

/** Figures in the reader's language. None is ever rounded up. */
export function useFigures(): Figures {
  const locale = useTranslation().i18n.language;
  return {
    money: (amount, currency) => formatMoney(amount, { currency, locale }),
    percent: (ppm) =>
      (Math.floor(ppm / 100) / 10_000).toLocaleString(locale, {
        style: "percent",
        maximumFractionDigits: 2,
      }),
    times: (hundredths) =>
      `${(hundredths / 100).toLocaleString(locale, { minimumFractionDigits: 2 })}×`,
  };
}
