import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import styles from "./reel.module.css";

interface ReelProps {
  /** How many cells the window shows. */
  readonly rows: number;
  /** From the top. A spin sets out from the last cells and stops on the first. */
  readonly cells: readonly ReactNode[];
  /** Absent at rest. */
  readonly spinMs?: number;
  readonly className?: string;
}

export function Reel({ rows, cells, spinMs, className }: ReelProps): ReactNode {
  const isSpinning = spinMs !== undefined;
  const style = { "--rows": rows, "--travel": cells.length - rows, "--spin": `${spinMs ?? 0}ms` };
  return (
    <div className={clsx(styles.window, className)}>
      <div className={styles.strip} data-spinning={isSpinning} style={style as CSSProperties}>
        {(isSpinning ? cells : cells.slice(0, rows)).map((cell, place) => (
          <div key={place}>{cell}</div>
        ))}
      </div>
    </div>
  );
}
