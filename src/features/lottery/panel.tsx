import type { ComponentProps, ReactNode } from "react";
import { Section } from "../../ui/layout/section";
import styles from "./lottery-page.module.css";

export function Panel(section: ComponentProps<typeof Section>): ReactNode {
  return (
    <div className={styles.panel}>
      <Section {...section} />
    </div>
  );
}
