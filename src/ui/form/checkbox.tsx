import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./form.module.css";
import ticks from "./tick.module.css";

interface CheckboxProps extends Omit<ComponentProps<"input">, "onChange" | "type"> {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly error?: string;
  /** The label. */
  readonly children: ReactNode;
}

export function Checkbox({ onChange, error, children, ...input }: CheckboxProps): ReactNode {
  const errorId = useId();
  return (
    <div className={styles.field}>
      <label className={styles.check}>
        <input
          type="checkbox"
          className={ticks.tick}
          aria-invalid={error !== undefined}
          aria-describedby={error && errorId}
          onChange={(event) => onChange(event.target.checked)}
          {...input}
        />
        <span>{children}</span>
      </label>
      {error && (
        <p id={errorId} role="alert" className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}
