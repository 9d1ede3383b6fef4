import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Alert } from "../../ui/form/alert";
import styles from "./auth.module.css";

interface Way {
  readonly value: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly content: ReactNode;
}

interface WayTabsProps {
  /** Those that are switched off are false. The first of the others is the default. */
  readonly ways: readonly (Way | false | undefined)[];
  readonly value?: string;
  readonly onChange?: (value: string) => void;
}

/** The ways to do one thing. What was typed under one stays while another is looked at. */
export function WayTabs({ ways, value, onChange }: WayTabsProps): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState(value);
  const [left, setLeft] = useState<readonly string[]>([]);
  const offered = ways.filter((way) => !!way);
  const current = offered.find((way) => way.value === chosen) ?? offered[0];
  if (!current) return <Alert>{t("login.noWay")}</Alert>;

  function choose(next: string, previous: string): void {
    setLeft([...new Set([...left, previous])]);
    setChosen(next);
    onChange?.(next);
  }

  return (
    <>
      {offered.length > 1 && (
        <div role="group" aria-label={t("proof.method")} className={styles.tabs}>
          {offered.map(({ value: way, label, icon: Icon }) => (
            <button
              key={way}
              type="button"
              aria-pressed={way === current.value}
              onClick={() => choose(way, current.value)}
            >
              <Icon size={16} />
              {label}
            </button>
          ))}
        </div>
      )}
      {offered
        .filter((way) => way === current || left.includes(way.value))
        .map((way) => (
          <div key={way.value} hidden={way !== current}>
            {way.content}
          </div>
        ))}
    </>
  );
}
