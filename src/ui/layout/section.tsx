import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";
import styles from "./section.module.css";

interface SectionProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly note?: string;
  readonly controls?: ReactNode;
  readonly testId?: string;
  readonly children: ReactNode;
}

export function Section({
  icon: Icon,
  title,
  note,
  controls,
  testId,
  children,
}: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <section className={styles.section} aria-labelledby={titleId} data-testid={testId}>
      <div className={styles.heading}>
        <Icon size={22} />
        <h2 id={titleId}>{title}</h2>
        <p>{note}</p>
        {controls}
      </div>
      {children}
    </section>
  );
}

export function PageTitle({
  icon: Icon,
  children,
}: Pick<SectionProps, "icon" | "children">): ReactNode {
  return (
    <div className={styles.heading}>
      <Icon size={28} />
      <h1>{children}</h1>
    </div>
  );
}
