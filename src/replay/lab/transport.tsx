import { Pause, Play, SkipBack, SkipForward, StepForward } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button, IconButton, Spinner } from "../../ui/controls/button";
import { Select } from "../../ui/controls/choices";
import { exactClockText } from "../views/clock-text";
import type { Playback, PlaybackView } from "./playback";
import styles from "./timeline.module.css";

const SPEEDS = [0.25, 0.5, 1, 2, 5, 10, 60, 300].map((speed) => ({
  value: String(speed),
  label: `${speed}×`,
}));

export interface PlaybackProps {
  readonly playback: Playback;
  readonly view: PlaybackView;
}

export function Transport({ playback, view }: PlaybackProps): ReactNode {
  const { t } = useTranslation("replay");
  const { playing, nowMs, durationMs, targetMs } = view;

  return (
    <div className={styles.transport}>
      <IconButton icon={SkipBack} label={t("transport.start")} onClick={() => playback.seek(0)} />
      <Button
        variant="primary"
        className={styles.play}
        icon={playing ? Pause : Play}
        onClick={() => (playing ? playback.pause() : playback.play())}
      >
        {t(playing ? "transport.pause" : "transport.play")}
      </Button>
      <IconButton
        icon={StepForward}
        label={t("transport.step")}
        disabled={!view.hasNext}
        onClick={() => playback.step()}
      />
      <IconButton
        icon={SkipForward}
        label={t("transport.end")}
        onClick={() => playback.seek(durationMs)}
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
        onChange={(speed) => playback.setSpeed(Number(speed))}
      />
    </div>
  );
}
