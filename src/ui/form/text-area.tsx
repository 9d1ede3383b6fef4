import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./form.module.css";

interface TextAreaProps extends Omit<ComponentProps<"textarea">, "onChange"> {
  readonly label: string;
  readonly onChange: (value: string) => void;
  readonly hint: string;
  readonly error?: string;
}

/** A field of several lines. Its hint, often a count, stays beside an error. */
export function TextArea({ label, onChange, hint, error, ...area }: TextAreaProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        rows={6}
        className={styles.area}
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-note`}
        onChange={(event) => onChange(event.target.value)}
        {...area}
      />
      <div id={`${id}-note`}>
        {error && (
          <p role="alert" className={styles.error}>
            {error}
          </p>
        )}
        <p className={styles.hint}>{hint}</p>
      </div>
    </div>
  );
}
