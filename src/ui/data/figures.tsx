import type { ReactNode } from "react";
import styles from "./figures.module.css";

export interface Figure {
  readonly label: string;
  readonly value: ReactNode;
}

/** A row of headline figures, each under its name. */
export function Figures({ figures }: { readonly figures: readonly Figure[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
