import { ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../../ui/controls/button";
import { clockText, exactClockText } from "../views/clock-text";
import type { PlaybackView } from "./playback";
import { checkDots, type Column, outages, stepDots, toColumns } from "./timeline-marks";
import styles from "./timeline.module.css";
import { TRACED_LANES } from "./trace";
import { type TimeWindow, useTimeWindow } from "./use-time-window";

const LANES = ["script", ...TRACED_LANES] as const;
const RULER_STEPS_MS = [
  ...[50, 100, 200, 500],
  ...[1, 2, 5, 10, 30, 60, 300, 600, 1800, 3600, 21_600, 86_400].map((seconds) => seconds * 1000),
];
const MAX_RULER_MARKS = 9;
/** How far the wheel turns to double the scale. */
const WHEEL_PX = 200;

const percent = (share: number): string => `${share * 100}%`;

function ruler({ fromMs, spanMs }: TimeWindow): [atMs: number, label: string][] {
  const stepMs = RULER_STEPS_MS.find((ms) => spanMs / ms <= MAX_RULER_MARKS) ?? spanMs;
  const first = Math.ceil(fromMs / stepMs);
  // The last label needs room to its right.
  const length = Math.ceil((fromMs + spanMs * 0.93) / stepMs) - first;
  return Array.from({ length }, (_, index) => {
    const atMs = (first + index) * stepMs;
    const fraction = stepMs < 1000 ? ((atMs % 1000) / 1000).toFixed(2).slice(1) : "";
    return [atMs, clockText(atMs) + fraction];
  });
}

function Columns({ columns }: { readonly columns: readonly Column[] }): ReactNode {
  return columns.map(({ place, tone, title }) => (
    <i key={place} data-tone={tone} title={title} style={{ left: percent(place) }} />
  ));
}

interface TimelineProps {
  readonly view: PlaybackView;
  readonly onSeek: (ms: number) => void;
}

/** The ruler is the slider. The lanes below it only picture what the Traffic tab lists. */
export function Timeline({ view, onSeek }: TimelineProps): ReactNode {
  const { t } = useTranslation("replay");
  const { scenario, durationMs, nowMs, targetMs = nowMs, marks, checks } = view;
  const { steps } = scenario;
  const shown = useTimeWindow(durationMs, targetMs);
  const { fromMs, spanMs } = shown;
  const dots = useMemo(() => stepDots(steps), [steps]);
  const script = useMemo(() => toColumns(dots, { fromMs, spanMs }), [dots, fromMs, spanMs]);
  const cuts = useMemo(() => outages(steps, durationMs), [steps, durationMs]);
  const shareOf = (ms: number): number => Math.min(1, Math.max(0, (ms - fromMs) / spanMs));
  const stepMs = spanMs < 2_000 ? 1 : 100;

  const tracks = useRef<HTMLDivElement>(null);
  function timeAt(clientX: number): number {
    const { left = 0, width = 1 } = tracks.current?.getBoundingClientRect() ?? {};
    return fromMs + ((clientX - left) / width) * spanMs;
  }
  const onWheel = useEffectEvent((wheel: WheelEvent) => {
    const { deltaX, deltaY, clientX, shiftKey } = wheel;
    wheel.preventDefault();
    const isSideways = shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
    if (isSideways) shown.pan(timeAt(deltaX || deltaY) - timeAt(0));
    else shown.zoom(2 ** (-deltaY / WHEEL_PX), timeAt(clientX));
  });
  // React's own listener is passive, and so would let the page scroll as well.
  useEffect(() => {
    const element = tracks.current;
    const listener = (wheel: WheelEvent): void => onWheel(wheel);
    element?.addEventListener("wheel", listener, { passive: false });
    return () => element?.removeEventListener("wheel", listener);
  }, []);

  return (
    <div className={styles.timeline}>
      <div>
        <div className={styles.zoom}>
          <IconButton
            size="small"
            icon={ZoomOut}
            label={t("transport.zoomOut")}
            disabled={!shown.canZoomOut}
            onClick={() => shown.zoom(1 / 3)}
          />
          <IconButton
            size="small"
            icon={ZoomIn}
            label={t("transport.zoomIn")}
            disabled={!shown.canZoomIn}
            onClick={() => shown.zoom(3)}
          />
        </div>
        <ul className={styles.names} aria-hidden>
          {LANES.map((lane) => (
            <li key={lane}>{t(`lanes.${lane}`)}</li>
          ))}
        </ul>
      </div>
      <div ref={tracks} className={styles.tracks}>
        <div className={styles.ruler}>
          {ruler(shown).map(([ms, label]) => (
            <span key={ms} style={{ left: percent(shareOf(ms)) }} aria-hidden>
              {label}
            </span>
          ))}
          <input
            type="range"
            aria-label={t("transport.position")}
            aria-valuetext={exactClockText(targetMs)}
            min={Math.floor(fromMs / stepMs) * stepMs}
            max={Math.ceil((fromMs + spanMs) / stepMs) * stepMs}
            step={stepMs}
            value={targetMs}
            onChange={({ target }) => onSeek(target.valueAsNumber)}
          />
        </div>
        <div
          className={styles.lanes}
          aria-hidden
          onClick={({ clientX }) => onSeek(timeAt(clientX))}
        >
          {cuts.map((cut, index) => {
            const [from, to] = [shareOf(cut.fromMs), shareOf(cut.toMs)];
            return <b key={index} style={{ left: percent(from), width: percent(to - from) }} />;
          })}
          <div data-lane="script">
            <Columns columns={script} />
            <Columns columns={toColumns(checkDots(checks), shown)} />
          </div>
          {TRACED_LANES.map((name) => (
            <div key={name} data-lane={name}>
              <Columns
                columns={toColumns(
                  marks.filter(({ lane }) => lane === name),
                  shown,
                )}
              />
            </div>
          ))}
        </div>
        {nowMs >= fromMs && nowMs <= fromMs + spanMs && (
          <div className={styles.playhead} style={{ left: percent(shareOf(nowMs)) }} />
        )}
      </div>
    </div>
  );
}
