import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { AmountInput } from "../../hooks/formats/use-amount-input";
import { useCurrency, useMoney } from "../../hooks/formats/use-formats";
import { MAX_AMOUNT_LENGTH, symbolOf, toDecimal } from "../../protocol/money/money";
import { Button } from "../../ui/controls/button";
import { TextField } from "../../ui/form/form";
import styles from "./amount.module.css";

/** The quick amounts, as multiples of the minimum. */
const MULTIPLES = [1, 5, 10, 20, 50, 100];

interface AmountFieldProps {
  readonly input: AmountInput;
  /** Is shown as the hint, and gives the quick amounts. */
  readonly range?: { readonly min: number; readonly max: number };
  /** What the "All" button fills in. */
  readonly all?: number;
  /** The server's objection to a valid amount. */
  readonly error?: string;
  readonly autoFocus?: boolean;
}

export function AmountField({ input, range, all, error, autoFocus }: AmountFieldProps): ReactNode {
  const { t } = useTranslation();
  const currency = useCurrency();
  const money = useMoney();
  const fill = (amount: number) => () => input.setText(toDecimal(amount, currency));

  return (
    <>
      <TextField
        label={t("amount.label")}
        name="amount"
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
        value={input.text}
        onChange={input.setText}
        hint={range && t("amount.range", { min: money(range.min), max: money(range.max) })}
        error={input.problem ?? error}
      />
      {range && (
        <div role="group" aria-label={t("amount.quick")} className={styles.quick}>
          {MULTIPLES.map((multiple) => multiple * range.min)
            .filter((quick) => quick <= range.max)
            .map((quick) => (
              <Button key={quick} aria-pressed={quick === input.amount} onClick={fill(quick)}>
                {money(quick)}
              </Button>
            ))}
        </div>
      )}
    </>
  );
}
