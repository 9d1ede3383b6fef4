import { Pause, Play, SkipBack, SkipForward, StepForward } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button, IconButton, Spinner } from "../../ui/controls/button";
import { Select } from "../../ui/controls/choices";
import { exactClockText } from "../views/clock-text";
import type { Deck, DeckView } from "./deck";
import styles from "./timeline.module.css";

const SPEEDS = [0.25, 0.5, 1, 2, 5, 10, 60, 300].map((speed) => ({
  value: String(speed),
  label: `${speed}×`,
}));

export interface DeckProps {
  readonly deck: Deck;
  readonly view: DeckView;
}

export function Transport({ deck, view }: DeckProps): ReactNode {
  const { t } = useTranslation("replay");
  const { playing, nowMs, durationMs, targetMs } = view;

  return (
    <div className={styles.transport}>
      <IconButton icon={SkipBack} label={t("transport.start")} onClick={() => deck.seek(0)} />
      <Button
        variant="primary"
        className={styles.play}
        icon={playing ? Pause : Play}
        onClick={() => (playing ? deck.pause() : deck.play())}
      >
        {t(playing ? "transport.pause" : "transport.play")}
      </Button>
      <IconButton
        icon={StepForward}
        label={t("transport.step")}
        disabled={!view.hasNext}
        onClick={() => deck.step()}
      />
      <IconButton
        icon={SkipForward}
        label={t("transport.end")}
        onClick={() => deck.seek(durationMs)}
      />
      <p className={styles.time}>
        <strong data-testid="replay-time">{exactClockText(nowMs)}</strong> /{" "}
        {exactClockText(durationMs)}
        {targetMs !== undefined && <Spinner size={14} />}
      </p>
      <Select
        label={t("transport.speed")}
        value={String(view.speed)}
        choices={SPEEDS}
        onChange={(speed) => deck.setSpeed(Number(speed))}
      />
    </div>
  );
}
