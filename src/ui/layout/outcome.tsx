import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./outcome.module.css";

export type Tone = "gain" | "loss" | "neutral";

/** An icon on a tinted disc. */
export function Emblem(props: {
  readonly icon: LucideIcon;
  readonly tone: Tone;
  readonly large?: boolean;
}): ReactNode {
  const { icon: Icon, tone, large } = props;
  return (
    <span className={styles.emblem} data-tone={tone}>
      <Icon size={large ? 32 : 18} />
    </span>
  );
}

interface OutcomeProps {
  readonly icon: LucideIcon;
  readonly tone: Tone;
  readonly figure?: string;
  readonly title: string;
  readonly text: string;
}

/** Where something stands, said large. A change is announced. */
export function Outcome({ icon, tone, figure, title, text }: OutcomeProps): ReactNode {
  return (
    <div role="status" className={styles.outcome}>
      <Emblem icon={icon} tone={tone} large />
      {figure && <p className={styles.figure}>{figure}</p>}
      <p className={styles.title}>{title}</p>
      <p className={styles.text}>{text}</p>
    </div>
  );
}
