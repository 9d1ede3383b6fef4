import { type ReactNode, useId } from "react";
import styles from "./panel.module.css";

interface PanelProps {
  readonly title: string;
  /** Stands at the far end of the title's line. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** A titled card on one of the centre's pages. */
export function Panel({ title, aside, children }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={styles.panel}>
      <div className={styles.heading}>
        <h3 id={titleId}>{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Panels side by side and equally tall, or one under another where there is no room. */
export function Panels({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.panels}>{children}</div>;
}
