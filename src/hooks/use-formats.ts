import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { PPM } from "../protocol/contract-terms";
import { formatMoney, symbolOf } from "../protocol/money";
import { usePreferences, useStatus } from "./use-stores";

export type MoneyFormat = (
  amount: number,
  style?: { signed?: boolean; currency?: string },
) => string;

/** For amounts that anyone may see: prices, limits, other people's wins. */
export function useMoney(): MoneyFormat {
  const locale = useTranslation().i18n.language;
  const { currency } = useStatus().info;
  return (amount, style) => formatMoney(amount, { currency, locale, ...style });
}

/** For the member's own amounts, which the mask hides. */
export function useOwnMoney(): MoneyFormat {
  const money = useMoney();
  const { currency } = useStatus().info;
  return usePreferences().masked
    ? (_amount, style) => `${symbolOf(style?.currency ?? currency)}******`
    : money;
}

/** A rate in parts per million, as a percentage with no digit lost. */
export function usePercent(): (ratePpm: number) => string {
  const locale = useTranslation().i18n.language;
  return useMemo(() => {
    const format = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 4 });
    return (ratePpm) => format.format(ratePpm / PPM);
  }, [locale]);
}

/** A moment, in the merchant's time zone. */
export function useDateTime(): (time: string) => string {
  const locale = useTranslation().i18n.language;
  const { timeZone } = useStatus().info;
  const format = new Intl.DateTimeFormat(locale, {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone,
  });
  return (time) => format.format(new Date(time));
}
