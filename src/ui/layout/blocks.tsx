import { type ReactNode, useId } from "react";
import styles from "./blocks.module.css";

interface Holding {
  readonly children: ReactNode;
}

/** Things one under another. */
export function Stack({ children }: Holding): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}

/** Two things side by side, or one under the other where there is no room. */
export function Split({ children }: Holding): ReactNode {
  return <div className={styles.split}>{children}</div>;
}

/** Controls in a line that wraps. Those in `end` keep to its far end. */
export function Toolbar({
  children,
  end,
}: Partial<Holding> & { readonly end?: ReactNode }): ReactNode {
  return (
    <div className={styles.toolbar}>
      {children}
      {end && <div className={styles.end}>{end}</div>}
    </div>
  );
}

/** A sentence that explains, more quietly than what it explains. */
export function Hint({ children }: Holding): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

interface BlockProps extends Holding {
  readonly title: string;
  readonly hint?: string;
}

/** A titled part of a centre's page. */
export function Block({ title, hint, children }: BlockProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={styles.block}>
      <div>
        <h3 id={titleId} className={styles.title}>
          {title}
        </h3>
        {hint && <Hint>{hint}</Hint>}
      </div>
      {children}
    </section>
  );
}
