import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { clockText, exactClockText } from "../views/clock-text";
import type { DeckView } from "./deck";
import { checkDots, type Column, outages, stepDots, toColumns } from "./timeline-marks";
import styles from "./timeline.module.css";
import { TRACED_LANES } from "./trace";

const LANES = ["script", ...TRACED_LANES] as const;
const RULER_STEPS_MS = [1, 2, 5, 10, 30, 60, 300, 600, 1800, 3600, 21_600, 86_400].map(
  (seconds) => seconds * 1000,
);
const MAX_RULER_MARKS = 9;

const percent = (share: number): string => `${share * 100}%`;

function ruler(durationMs: number): number[] {
  const stepMs = RULER_STEPS_MS.find((ms) => durationMs / ms <= MAX_RULER_MARKS) ?? durationMs;
  return Array.from({ length: Math.ceil((durationMs * 0.94) / stepMs) }, (_, at) => at * stepMs);
}

function Columns({ columns }: { readonly columns: readonly Column[] }): ReactNode {
  return columns.map(({ place, tone, title }) => (
    <i key={place} data-tone={tone} title={title} style={{ left: percent(place) }} />
  ));
}

interface TimelineProps {
  readonly view: DeckView;
  readonly onSeek: (ms: number) => void;
}

/** The ruler is the slider. The lanes below it only picture what the Traffic tab lists. */
export function Timeline({ view, onSeek }: TimelineProps): ReactNode {
  const { t } = useTranslation("replay");
  const { scenario, durationMs, nowMs, targetMs = nowMs, marks, checks } = view;
  const { steps } = scenario;
  const script = useMemo(() => toColumns(stepDots(steps), durationMs), [steps, durationMs]);
  const cuts = useMemo(() => outages(steps, durationMs), [steps, durationMs]);
  const at = (ms: number): string => percent(ms / durationMs);

  return (
    <div className={styles.timeline}>
      <ul className={styles.names} aria-hidden>
        {LANES.map((lane) => (
          <li key={lane}>{t(`lanes.${lane}`)}</li>
        ))}
      </ul>
      <div className={styles.tracks}>
        <div className={styles.ruler}>
          {ruler(durationMs).map((ms) => (
            <span key={ms} style={{ left: at(ms) }} aria-hidden>
              {clockText(ms)}
            </span>
          ))}
          <input
            type="range"
            aria-label={t("transport.position")}
            aria-valuetext={exactClockText(targetMs)}
            max={Math.ceil(durationMs / 100) * 100}
            step={100}
            value={targetMs}
            onChange={({ target }) => onSeek(target.valueAsNumber)}
          />
        </div>
        <div
          className={styles.lanes}
          aria-hidden
          onClick={({ currentTarget, clientX }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            onSeek(((clientX - left) / width) * durationMs);
          }}
        >
          {cuts.map(({ fromMs, toMs }, index) => (
            <b key={index} style={{ left: at(fromMs), width: at(toMs - fromMs) }} />
          ))}
          <div data-lane="script">
            <Columns columns={script} />
            <Columns columns={toColumns(checkDots(checks), durationMs)} />
          </div>
          {TRACED_LANES.map((name) => (
            <div key={name} data-lane={name}>
              <Columns
                columns={toColumns(
                  marks.filter(({ lane }) => lane === name),
                  durationMs,
                )}
              />
            </div>
          ))}
        </div>
        <div className={styles.playhead} style={{ left: at(nowMs) }} />
      </div>
    </div>
  );
}
