import { useState } from "react";
import { useTranslation } from "react-i18next";
import { readAmount } from "../../i18n/read-amount";
import { MAX_AMOUNT } from "../../protocol/money/money";
import { useCurrency } from "./use-formats";

export interface AmountInput {
  readonly text: string;
  readonly setText: (text: string) => void;
  /** In minor units, while the text is a valid amount. */
  readonly amount: number | undefined;
  /** What is wrong with the text, once it has been tried. */
  readonly problem: string | undefined;
  /** Tries the text: gives the amount, or shows the problem. */
  readonly take: () => number | undefined;
  readonly clear: () => void;
}

/** The state of an `AmountField`. */
export function useAmountInput({ min = 1, max = MAX_AMOUNT } = {}): AmountInput {
  const { i18n } = useTranslation();
  const currency = useCurrency();
  const [text, setText] = useState("");
  const [tried, setTried] = useState(false);
  const { amount, problem } = readAmount(text, { currency, min, max }, i18n);

  return {
    text,
    setText,
    amount,
    problem: tried ? problem : undefined,
    take() {
      setTried(true);
      return amount;
    },
    clear() {
      setText("");
      setTried(false);
    },
  };
}
