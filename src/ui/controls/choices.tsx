import { ChevronDown, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import styles from "./choices.module.css";

interface ChoicesProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly { value: Value; label: string; icon?: LucideIcon }[];
  readonly onChange: (value: Value) => void;
}

/** One of a few things, all in view. As `tiles`, they share one line evenly. */
export function Chips<Value extends string>({
  label,
  value,
  choices,
  onChange,
  tiles,
}: ChoicesProps<Value> & { readonly tiles?: boolean }): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.chips} data-tiles={tiles}>
      {choices.map((choice) => (
        <Button
          key={choice.value}
          icon={choice.icon}
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </Button>
      ))}
    </div>
  );
}

/** One of many things, in the browser's own list. */
export function Select<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: ChoicesProps<Value>): ReactNode {
  return (
    <span className={styles.select} data-label={label}>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
      <ChevronDown size={16} />
    </span>
  );
}
