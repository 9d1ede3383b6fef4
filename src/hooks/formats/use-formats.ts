import { useMemo } from "react";
import { PPM } from "../../protocol/agents/contract-terms";
import type { Currency } from "../../protocol/money/currency";
import { formatMoney, symbolOf } from "../../protocol/money/money";
import { type FormatSettings, useFormatSettings } from "./use-format-settings";

export type MoneyFormat = (
  amount: number,
  style?: { signed?: boolean; currency?: Currency },
) => string;

function openly({ currency, locale }: FormatSettings): MoneyFormat {
  return (amount, style) => formatMoney(amount, { currency, locale, ...style });
}

export function useCurrency(): Currency {
  return useFormatSettings().currency;
}

/** For amounts that anyone may see: prices, limits, other people's wins. */
export function useMoney(): MoneyFormat {
  return openly(useFormatSettings());
}

export function ownMoney(settings: FormatSettings): MoneyFormat {
  return settings.masked
    ? (_amount, style) => `${symbolOf(style?.currency ?? settings.currency)}******`
    : openly(settings);
}

/** For the member's own amounts, which the mask hides. */
export function useOwnMoney(): MoneyFormat {
  return ownMoney(useFormatSettings());
}

/** A rate in parts per million, as a percentage with no digit lost. */
export function usePercent(): (ratePpm: number) => string {
  const { locale } = useFormatSettings();
  return useMemo(() => {
    const format = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 4 });
    return (ratePpm) => format.format(ratePpm / PPM);
  }, [locale]);
}

/** Making a format takes far longer than using one. */
const dateTimeFormats = new WeakMap<FormatSettings, Intl.DateTimeFormat>();

function dateTimeFormat(settings: FormatSettings): Intl.DateTimeFormat {
  const { locale, timeZone } = settings;
  const format =
    dateTimeFormats.get(settings) ??
    new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short", timeZone });
  dateTimeFormats.set(settings, format);
  return format;
}

/** A moment, in the merchant's time zone. */
export function useDateTime(): (time: string) => string {
  const format = dateTimeFormat(useFormatSettings());
  return (time) => format.format(new Date(time));
}
