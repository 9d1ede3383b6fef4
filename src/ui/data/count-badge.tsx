import type { ReactNode } from "react";
import styles from "./count-badge.module.css";

interface CountBadgeProps {
  readonly count: number;
  readonly testId?: string;
}

/** A number on the corner of an icon button, whose label must say it too. Absent at 0. */
export function CountBadge({ count, testId }: CountBadgeProps): ReactNode {
  if (count === 0) return null;
  return (
    <span key={count} className={styles.badge} data-testid={testId} aria-hidden>
      {count}
    </span>
  );
}
