import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./alert.module.css";

/** A problem that concerns a whole form or section. */
export function Alert({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p role="alert" className={styles.alert}>
      <CircleAlert size={18} />
      <span>{children}</span>
    </p>
  );
}
