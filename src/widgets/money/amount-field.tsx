import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCurrency, useMoney } from "../../hooks/formats/use-formats";
import { readAmount } from "../../i18n/read-amount";
import { MAX_AMOUNT, MAX_AMOUNT_LENGTH, symbolOf, toDecimal } from "../../protocol/money/money";
import { parseMoney } from "../../protocol/money/parse-money";
import { Button } from "../../ui/controls/button";
import { TextField } from "../../ui/form/form";
import { useField, type Values } from "../form/fields-form";
import styles from "./amount.module.css";

/** The quick amounts, as multiples of the minimum. */
const MULTIPLES = [1, 5, 10, 20, 50, 100];

interface AmountFieldProps {
  /** Is shown as the hint, and gives the quick amounts. */
  readonly range?: { readonly min: number; readonly max: number };
  /** What the "All" button fills in. */
  readonly all?: number;
  readonly allowsZero?: boolean;
  readonly autoFocus?: boolean;
}

/** The field `amount` of a `FieldsForm`. */
export function AmountField({ range, all, allowsZero, autoFocus }: AmountFieldProps): ReactNode {
  const { t, i18n } = useTranslation();
  const currency = useCurrency();
  const money = useMoney();
  const rule = { currency, min: allowsZero ? 0 : 1, max: MAX_AMOUNT, ...range };
  const field = useField("amount", (text) => readAmount(text, rule, i18n).problem);
  const typed = readAmount(field.value, rule, i18n).amount;
  const fill = (amount: number) => () => field.onChange(toDecimal(amount, currency));

  return (
    <>
      <TextField
        label={t("amount.label")}
        {...field}
        inputMode="decimal"
        autoComplete="off"
        autoFocus={autoFocus}
        maxLength={MAX_AMOUNT_LENGTH}
        prefix={symbolOf(currency)}
        suffix={
          !!all && (
            <Button variant="quiet" size="small" onClick={fill(all)}>
              {t("amount.all")}
            </Button>
          )
        }
        hint={range && t("amount.range", { min: money(range.min), max: money(range.max) })}
      />
      {range && (
        <div role="group" aria-label={t("amount.quick")} className={styles.quick}>
          {MULTIPLES.map((multiple) => multiple * range.min)
            .filter((quick) => quick <= range.max)
            .map((quick) => (
              <Button key={quick} aria-pressed={quick === typed} onClick={fill(quick)}>
                {money(quick)}
              </Button>
            ))}
        </div>
      )}
    </>
  );
}

/** Reads what an `AmountField` has accepted, in minor units. */
export function useAmountIn(): (values: Values) => number {
  const currency = useCurrency();
  return ({ amount = "" }) => {
    const parsed = parseMoney(amount, currency);
    if (!parsed.ok) throw new Error("The form has no valid amount");
    return parsed.amount;
  };
}
