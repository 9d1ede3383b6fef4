import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useServerClock } from "../../hooks/data/use-server-clock";
import type { Room } from "../../protocol/lottery/calls";
import styles from "./draw.module.css";

interface CountdownProps {
  readonly room: Room;
  readonly large?: boolean;
}

export function Countdown({ room, large = false }: CountdownProps): ReactNode {
  const seconds = useServerClock((nowMs) =>
    Math.max(Math.ceil((Date.parse(room.next.drawsAt) - nowMs) / 1_000), 0),
  );
  if (seconds === undefined)
    return (
      <span className={styles.countdown} data-large={large}>
        --:--
      </span>
    );

  const parts = [Math.floor(seconds / 3_600), Math.floor(seconds / 60) % 60, seconds % 60]
    .slice(seconds < 3_600 ? 1 : 0)
    .map((part) => String(part).padStart(2, "0"));

  return (
    <span role="timer" className={styles.countdown} data-large={large}>
      {parts.join(":")}
    </span>
  );
}

/** How often a lottery is drawn. */
export function Pace({ room }: { readonly room: Room }): ReactNode {
  const { t, i18n } = useTranslation();
  const minutes = room.periodMs / 60_000;
  const [count, unit] = minutes % 60 === 0 ? [minutes / 60, "hour"] : [minutes, "minute"];
  const period = count.toLocaleString(i18n.language, { style: "unit", unit, unitDisplay: "long" });
  return t("lottery.every", { period });
}
