import type { ReactNode } from "react";
import styles from "./tag.module.css";

/** `gain` and `loss` are for money. Anything else that is in order is `good`. */
export type TagTone = "gain" | "loss" | "good" | "waiting" | "muted";

/** A status in a word. Its colour only repeats that word. */
export function Tag({
  tone,
  children,
}: {
  readonly tone: TagTone;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.tag} data-tone={tone}>
      {children}
    </span>
  );
}
