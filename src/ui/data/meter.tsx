import { Check } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./meter.module.css";

interface MeterProps {
  readonly label: string;
  /** From 0 to 1. The bar only repeats the figure. */
  readonly share: number;
  readonly isMet?: boolean;
  readonly children: ReactNode;
}

export function Meter({ label, share, isMet, children }: MeterProps): ReactNode {
  return (
    <div className={styles.meter}>
      <span>{label}</span>
      <strong>
        {isMet && <Check size={14} />}
        {children}
      </strong>
      <span className={styles.bar} aria-hidden>
        <span style={{ width: `${Math.min(Math.max(share, 0), 1) * 100}%` }} />
      </span>
    </div>
  );
}
