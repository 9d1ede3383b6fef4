import { CircleCheck, CircleDashed, CircleX, ListChecks, Pin } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { Empty } from "../../ui/layout/placeholder";
import type { Check } from "../core/expectations";
import { expectationOf } from "../core/replay-state";
import { show } from "../core/scenario-error";
import { isOnScreen } from "../core/scenario-format";
import { placed } from "../core/wording";
import { exactClockText } from "../views/clock-text";
import type { PlaybackView } from "./playback";
import styles from "./readout.module.css";
import type { PlaybackProps } from "./transport";
import { useSpelling } from "./use-spelling";

const MAX_ROWS = 300;
const ICONS = { passed: CircleCheck, failed: CircleX, waiting: CircleDashed };

type Row = Omit<Check, "passed" | "actual"> & Partial<Check>;

const outcomeOf = ({ passed }: Row): keyof typeof ICONS =>
  passed === undefined ? "waiting" : passed ? "passed" : "failed";

/** The checks that have been made, and then those that lie ahead. */
function useRows({ scenario: { steps }, checks }: PlaybackView): Row[] {
  const all = useMemo(
    () =>
      steps.flatMap((step) => {
        const { line, atMs } = step;
        const paths = isOnScreen(step)
          ? { [step.verb]: step.value }
          : step.verb === "expect"
            ? step.value
            : {};
        return Object.entries(paths).map(([path, expected]) => ({ line, atMs, path, expected }));
      }),
    [steps],
  );
  return [...checks, ...all.slice(checks.length)];
}

export function CheckTally({ view }: { readonly view: PlaybackView }): ReactNode {
  const { t } = useTranslation("replay");
  const outcomes = useRows(view).map(outcomeOf);
  return (
    <ul className={styles.tally} data-testid="replay-tally">
      {(["passed", "failed", "waiting"] as const).map((outcome) => {
        const Icon = ICONS[outcome];
        const total = outcomes.filter((other) => other === outcome).length;
        return (
          <li key={outcome} data-outcome={total > 0 ? outcome : undefined}>
            <Icon size={16} />
            {t(`checks.${outcome}`, { total })}
          </li>
        );
      })}
    </ul>
  );
}

function CheckRow({ row, onSeek }: { readonly row: Row; readonly onSeek: () => void }): ReactNode {
  const { t } = useTranslation("replay");
  const outcome = outcomeOf(row);
  const Icon = ICONS[outcome];
  return (
    <li data-outcome={outcome}>
      <button type="button" onClick={onSeek}>
        <Icon size={18} role="img" aria-label={t(`checks.is.${outcome}`)} />
        <code>{row.path}</code>
        <small>{t("checks.place", { line: row.line, time: exactClockText(row.atMs) })}</small>
        <span>
          {t("checks.expected")} <code>{show(row.expected, 200)}</code>
        </span>
        {outcome === "failed" && (
          <span>
            {t("checks.actual")} <code>{show(row.actual, 200)}</code>
          </span>
        )}
      </button>
    </li>
  );
}

export function CheckList({ playback, view }: PlaybackProps): ReactNode {
  const { t } = useTranslation("replay");
  const spell = useSpelling();
  const rows = useRows(view);
  // Where there are too many to show, none of the failures is among those left out.
  const failures = rows.length > MAX_ROWS ? rows.filter(({ passed }) => passed === false) : [];
  const shown = [...new Set([...failures, ...rows])].slice(0, MAX_ROWS);

  return (
    <>
      <Button
        icon={Pin}
        onClick={() => void playback.byHand({ expect: expectationOf(view.state) })}
      >
        {t("checks.pin")}
      </Button>
      {view.scenario.warnings.map(
        ({ line, reason }, index) =>
          reason.key !== "noExpect" && <Alert key={index}>{spell(placed(reason, line))}</Alert>,
      )}
      {rows.length === 0 && <Empty icon={ListChecks} text={t("checks.none")} />}
      <ul className={styles.checks}>
        {shown.map((row, index) => (
          <CheckRow key={index} row={row} onSeek={() => playback.seek(row.atMs)} />
        ))}
      </ul>
    </>
  );
}
