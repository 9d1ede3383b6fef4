import type { ReactNode } from "react";
import { PAY_LINES, REELS, ROWS } from "../../protocol/sandbox/engines/slot";
import styles from "./slot.module.css";

interface LinePathsProps {
  /** Each by its place in `PAY_LINES`, and drawn over `length` reels or all of them. */
  readonly lines: readonly { readonly line: number; readonly length?: number }[];
}

/** Draws pay lines across whatever box holds it. */
export function LinePaths({ lines }: LinePathsProps): ReactNode {
  return (
    <svg
      aria-hidden
      className={styles.paths}
      viewBox={`0 0 ${REELS.length} ${ROWS}`}
      preserveAspectRatio="none"
    >
      {lines.map(({ line, length }) => (
        <polyline
          key={line}
          points={PAY_LINES[line]
            ?.slice(0, length)
            .map((row, reel) => `${reel + 0.5},${row + 0.5}`)
            .join(" ")}
        />
      ))}
    </svg>
  );
}
