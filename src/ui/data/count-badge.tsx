import type { ReactNode } from "react";
import styles from "./count-badge.module.css";
import { useStillWhenStreaming } from "./use-still-when-streaming";

interface CountBadgeProps {
  readonly count: number;
  readonly testId?: string;
}

/** A number on the corner of an icon button, whose label must say it too. Absent at 0. */
export function CountBadge({ count, testId }: CountBadgeProps): ReactNode {
  const badge = useStillWhenStreaming(count);
  if (count === 0) return null;
  return (
    <span key={count} ref={badge} className={styles.badge} data-testid={testId} aria-hidden>
      {count}
    </span>
  );
}
