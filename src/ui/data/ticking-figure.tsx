import { type ReactNode, useState } from "react";
import styles from "./ticking-figure.module.css";
import { useStillWhenStreaming } from "./use-still-when-streaming";

interface TickingFigureProps {
  readonly value: number;
  readonly text: string;
  readonly testId?: string;
}

interface Shown {
  readonly value: number;
  readonly text: string;
  readonly direction?: "up" | "down";
  /** How many leading characters stayed as they were. */
  readonly kept: number;
}

function sharedLength(before: string, after: string): number {
  let length = 0;
  while (length < after.length && before[length] === after[length]) length++;
  return length;
}

/** A figure whose changed digits roll in and flash. Its text is the true value at every moment. */
export function TickingFigure({ value, text, testId }: TickingFigureProps): ReactNode {
  const figure = useStillWhenStreaming(value);
  const [shown, setShown] = useState<Shown>({ value, text, kept: text.length });
  if (value !== shown.value) {
    const direction = value > shown.value ? "up" : "down";
    setShown({ value, text, direction, kept: sharedLength(shown.text, text) });
  } else if (text !== shown.text) {
    setShown({ ...shown, text });
  }

  return (
    <span ref={figure} className={styles.figure} data-testid={testId}>
      <span key={value} data-direction={shown.direction}>
        {text.slice(0, shown.kept)}
        <span className={styles.changed}>{text.slice(shown.kept)}</span>
      </span>
    </span>
  );
}
