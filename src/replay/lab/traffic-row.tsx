import { ArrowRight, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { show } from "../core/scenario-error";
import { exactClockText } from "../views/clock-text";
import { causeOf, type Change, changesCausedBy, changesIn } from "./causes";
import styles from "./readout.module.css";
import type { Mark } from "./trace";

const MAX_PAYLOAD_LENGTH = 20_000;

interface RowProps {
  readonly mark: Mark;
  readonly marks: readonly Mark[];
}

function Changes({ changes }: { readonly changes: readonly Change[] }): ReactNode {
  const { t } = useTranslation("replay");
  if (changes.length === 0) return <p>{t("traffic.noChange")}</p>;
  return (
    <dl className={styles.changes}>
      {changes.map(({ path, before, after }, index) => (
        <div key={index}>
          <dt>
            <code>{path}</code>
          </dt>
          <dd>
            {before !== undefined && <code>{show(before)}</code>}
            <ArrowRight size={12} role="img" aria-label={t("traffic.becomes")} />
            <code>{show(after, 60)}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Explanation({ mark, marks }: RowProps): ReactNode {
  const { t } = useTranslation("replay");
  const isStore = mark.lane === "stores";
  const cause = isStore ? causeOf(mark, marks) : undefined;
  const payload =
    isStore || mark.payload === undefined ? "" : JSON.stringify(mark.payload, null, 2);

  return (
    <div className={styles.explanation}>
      <h2>{t("traffic.changes")}</h2>
      <Changes changes={isStore ? changesIn(mark) : changesCausedBy(mark, marks)} />
      {cause && (
        <>
          <h2>{t("traffic.cause")}</h2>
          <code>{`${exactClockText(cause.atMs)} ${cause.label}`}</code>
        </>
      )}
      {payload && (
        <>
          <h2>{t("traffic.payload")}</h2>
          <pre tabIndex={0}>
            {payload.slice(0, MAX_PAYLOAD_LENGTH)}
            {payload.length > MAX_PAYLOAD_LENGTH && "…"}
          </pre>
        </>
      )}
    </div>
  );
}

export function TrafficRow({ mark, marks }: RowProps): ReactNode {
  const { t } = useTranslation("replay");
  const [isOpen, setOpen] = useState(false);
  const { atMs, lane, label, tone } = mark;
  return (
    <li data-lane={lane}>
      <button
        type="button"
        data-tone={tone}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <time>{exactClockText(atMs)}</time>
        <i role="img" aria-label={t(`lanes.${lane}`)} />
        <code>{label}</code>
        <ChevronRight size={14} />
      </button>
      {isOpen && <Explanation mark={mark} marks={marks} />}
    </li>
  );
}
