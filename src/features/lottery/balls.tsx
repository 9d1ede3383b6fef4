import type { CSSProperties, ReactNode } from "react";
import styles from "./draw.module.css";

interface BallsProps {
  readonly number: string;
  readonly size?: "small" | "medium" | "large";
  /** Rolls them in, one after another. */
  readonly rolling?: boolean;
}

/** A drawn number, a digit to a ball. The last two, which most plays are about, are gold. */
export function Balls({ number, size = "medium", rolling = false }: BallsProps): ReactNode {
  return (
    <span
      role="img"
      aria-label={Array.from(number).join(" ")}
      className={styles.balls}
      data-size={size}
      data-rolling={rolling}
    >
      {Array.from(number, (digit, place) => (
        <span key={`${number} ${place}`} style={{ "--place": place } as CSSProperties}>
          {digit}
        </span>
      ))}
    </span>
  );
}
