import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./disclosure.module.css";

interface DisclosureProps {
  readonly title: ReactNode;
  /** Stands at the end of the title's line, such as a date. */
  readonly aside: ReactNode;
  readonly highlighted?: boolean;
  readonly onOpen?: () => void;
  readonly children: ReactNode;
}

/** One row of a `DisclosureList`, which opens to show its text. */
export function Disclosure({
  title,
  aside,
  highlighted,
  onOpen,
  children,
}: DisclosureProps): ReactNode {
  return (
    <li>
      <details
        className={styles.row}
        data-highlighted={highlighted}
        onToggle={(toggle) => {
          if (toggle.currentTarget.open) onOpen?.();
        }}
      >
        <summary>
          <span className={styles.title}>{title}</span>
          <span className={styles.aside}>{aside}</span>
          <ChevronDown size={16} />
        </summary>
        <div className={styles.content}>{children}</div>
      </details>
    </li>
  );
}

export function DisclosureList({ children }: { readonly children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}
