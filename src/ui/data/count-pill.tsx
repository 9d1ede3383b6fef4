import type { ReactNode } from "react";
import styles from "./count-pill.module.css";

/** A number at the end of a menu's entry. Absent at 0. */
export function CountPill({ count }: { readonly count: number }): ReactNode {
  return count > 0 && <b className={styles.pill}>{count}</b>;
}
