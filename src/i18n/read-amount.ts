import type { i18n } from "i18next";
import type { Currency } from "../protocol/money/currency";
import { formatMoney } from "../protocol/money/money";
import { parseMoney } from "../protocol/money/parse-money";

interface AmountRule {
  readonly currency: Currency;
  readonly min: number;
  readonly max: number;
}

/** A typed amount in minor units, or a sentence that says what is wrong with it. */
export function readAmount(
  text: string,
  { currency, min, max }: AmountRule,
  { t, language }: i18n,
): { amount?: number; problem?: string } {
  const parsed = parseMoney(text, currency);
  if (parsed.ok && parsed.amount >= min && parsed.amount <= max) return { amount: parsed.amount };

  if (parsed.ok && parsed.amount === 0) return { problem: t("amount.problems.zero") };

  const outOfRange = parsed.ok && parsed.amount < min ? "tooSmall" : "tooLarge";
  const money = (amount: number): string => formatMoney(amount, { currency, locale: language });
  const limits = { min: money(min), max: money(max), decimals: currency.decimals };
  return { problem: t(`amount.problems.${parsed.ok ? outOfRange : parsed.problem}`, limits) };
}
