import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useServerNow } from "../../../hooks/data/use-server-clock";
import styles from "./salary.module.css";

interface CountdownProps {
  readonly start: string;
  readonly end: string;
  readonly label: string;
}

function digitsOf(seconds: number): string {
  const parts = [Math.floor(seconds / 3_600) % 24, Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(seconds < 3_600 ? 1 : 0)
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

/** A ring that fills as a period runs out, on the server's clock. */
export function Countdown({ start, end, label }: CountdownProps): ReactNode {
  const { t } = useTranslation();
  const nowMs = useServerNow();
  const [startMs, endMs] = [Date.parse(start), Date.parse(end)];
  const leftMs = Math.min(Math.max(endMs - (nowMs ?? startMs), 0), endMs - startMs);
  const seconds = Math.ceil(leftMs / 1_000);
  const days = Math.floor(seconds / 86_400);

  const isOver = leftMs === 0;

  return (
    <div role="timer" className={styles.ring} data-long={seconds >= 3_600}>
      <svg viewBox="0 0 100 100" aria-hidden>
        <circle cx="50" cy="50" r="40" pathLength="60" className={styles.ticks} />
        <circle cx="50" cy="50" r="46" className={styles.track} />
        <circle
          key={`${start} ${nowMs === undefined}`}
          cx="50"
          cy="50"
          r="46"
          pathLength="1"
          strokeDashoffset={leftMs / (endMs - startMs)}
          className={styles.arc}
        />
      </svg>
      {days > 0 && <span>{t("salary.daysLeft", { days })}</span>}
      <strong>{nowMs === undefined ? "–" : digitsOf(seconds)}</strong>
      <span>{isOver ? t("salary.settling") : label}</span>
    </div>
  );
}
