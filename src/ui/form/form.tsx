import {
  type ComponentProps,
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useId,
  useRef,
} from "react";
import { useIsPhone } from "../layout/use-is-phone";
import styles from "./form.module.css";

const IsNextStep = createContext(false);

/** Once a step before it is `reached`, a form in here takes the focus that the last one had. */
export function NextStep({
  reached,
  children,
}: {
  readonly reached: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return <IsNextStep value={useContext(IsNextStep) || reached}>{children}</IsNextStep>;
}

interface FormProps {
  readonly onSubmit: () => void;
  readonly children: ReactNode;
}

/** Its fields show their own messages, in the reader's language, so the browser's are off. */
export function Form({ onSubmit, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const isNextStep = useContext(IsNextStep);
  useEffect(() => {
    if (isNextStep) form.current?.querySelector("input")?.focus();
  }, [isNextStep]);

  return (
    <form
      ref={form}
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass it on to a form that opened this one's dialog.
        event.stopPropagation();
        onSubmit();
      }}
      onKeyDown={(event) => {
        // The Enter that confirms an input method's word must not send the form.
        // Safari has ended the composition by then, and tells it only by this key code.
        // eslint-disable-next-line @typescript-eslint/no-deprecated
        const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
        if (event.key === "Enter" && isComposing) event.preventDefault();
      }}
    >
      {children}
    </form>
  );
}

export interface TextFieldProps extends Omit<ComponentProps<"input">, "onChange" | "prefix"> {
  readonly label: string;
  readonly onChange: (value: string) => void;
  readonly hint?: string;
  readonly error?: string;
  readonly prefix?: ReactNode;
  readonly suffix?: ReactNode;
}

export function TextField({
  label,
  onChange,
  hint,
  error,
  prefix,
  suffix,
  autoFocus,
  ...input
}: TextFieldProps): ReactNode {
  const id = useId();
  const noteId = `${id}-note`;
  // There the keyboard would cover the rest of the form before it is read.
  const isPhone = useIsPhone();

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.box}>
        {prefix && <span className={styles.prefix}>{prefix}</span>}
        <input
          id={id}
          aria-invalid={error !== undefined}
          aria-describedby={(error ?? hint) ? noteId : undefined}
          onChange={(event) => onChange(event.target.value)}
          autoFocus={autoFocus && !isPhone}
          {...input}
        />
        {suffix}
      </div>
      {error && (
        <p id={noteId} role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {!error && hint && (
        <p id={noteId} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}
