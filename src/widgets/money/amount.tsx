import type { ReactNode } from "react";
import { useFormatSettings } from "../../hooks/formats/use-format-settings";
import { ownMoney } from "../../hooks/formats/use-formats";
import styles from "./amount.module.css";

interface AmountProps {
  readonly value: number;
  /** Shows it as a gain or a loss, by sign and colour. The mask hides both. */
  readonly signed?: boolean;
}

/** One of the member's own amounts. */
export function Amount({ value, signed = false }: AmountProps): ReactNode {
  const settings = useFormatSettings();
  const money = ownMoney(settings);
  const { masked } = settings;
  return (
    <span className={styles.amount} data-sign={signed && !masked ? Math.sign(value) : undefined}>
      {money(value, { signed })}
    </span>
  );
}
