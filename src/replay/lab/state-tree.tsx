import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ClientState } from "../../stores/state";
import { show } from "../core/scenario-error";
import styles from "./readout.module.css";

/** The stores that a tester looks at most come first, and the first three are open. */
const FIRST = ["wallet", "badges", "link", "notices", "contracts", "salary", "winners", "team"];
const OPEN = FIRST.slice(0, 3);

function Branch({ path, value }: { readonly path: string; readonly value: unknown }): ReactNode {
  const [isOpen, setOpen] = useState(OPEN.includes(path));
  const name = path.split(".").at(-1);
  const fields =
    typeof value === "object" && value !== null ? Object.entries<unknown>({ ...value }) : [];

  if (fields.length === 0) {
    return (
      <li className={styles.leaf} title={path}>
        <span>{name}</span>
        {/* A new key plays the flash again. */}
        <code key={show(value)}>{show(value)}</code>
      </li>
    );
  }
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <ChevronRight size={14} />
        {name}
        {Array.isArray(value) && <span>[{value.length}]</span>}
      </button>
      {isOpen && (
        <ul>
          {fields.map(([key, inner]) => (
            <Branch key={key} path={`${path}.${key}`} value={inner} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function StateTree({ state }: { readonly state: ClientState }): ReactNode {
  const { t } = useTranslation("replay");
  const names = [...new Set([...FIRST, ...Object.keys(state)])] as (keyof ClientState)[];
  return (
    <>
      <p className={styles.hint}>{t("stores.hint")}</p>
      <ul className={styles.tree}>
        {names.map((name) => (
          <Branch key={name} path={name} value={state[name]} />
        ))}
      </ul>
    </>
  );
}
