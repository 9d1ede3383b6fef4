import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import styles from "./choices.module.css";

const PAUSE_MS = 300;

interface SearchBoxProps {
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  /** Called with the trimmed text, once typing pauses and no input method is composing. */
  readonly onSearch: (value: string) => void;
}

export function SearchBox({ label, value, maxLength, onSearch }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState({ over: value, text: value });
  const [composing, setComposing] = useState(false);
  // A value that comes from elsewhere, as by Back, replaces what was typed.
  if (typed.over !== value)
    setTyped({ over: value, text: typed.text.trim() === value ? typed.text : value });

  const wanted = typed.text.trim();
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (composing || wanted === value) return undefined;
    const timer = setTimeout(() => search(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, value, composing]);

  return (
    <span className={styles.search}>
      <Search size={16} />
      <input
        type="search"
        enterKeyHint="search"
        autoCapitalize="none"
        aria-label={label}
        placeholder={label}
        maxLength={maxLength}
        value={typed.text}
        onChange={(event) => setTyped({ over: value, text: event.target.value })}
        onCompositionStart={() => setComposing(true)}
        onCompositionEnd={() => setComposing(false)}
      />
    </span>
  );
}
