import { Download, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button, IconButton } from "../../ui/controls/button";
import { clockText } from "../views/clock-text";
import styles from "./recorder-bar.module.css";
import { KEPT_MINUTES } from "./recorder";

interface RecorderBarProps {
  readonly onSave: () => void;
  readonly onStop: () => void;
}

export function RecorderBar({ onSave, onStop }: RecorderBarProps): ReactNode {
  const { t } = useTranslation("replay");
  const [keptMs, setKeptMs] = useState(0);
  useEffect(() => {
    const startMs = Date.now();
    const tick = () => setKeptMs(Math.min(Date.now() - startMs, KEPT_MINUTES * 60_000));
    const timer = setInterval(tick, 1_000);
    return () => clearInterval(timer);
  }, []);

  // Like a toast, it stays within reach while a modal is open, and a click on it closes none.
  return (
    <aside aria-label={t("recorder.title")} className={styles.bar}>
      <i />
      <p>
        <strong>
          {t("recorder.title")} <span aria-live="off">{clockText(keptMs)}</span>
        </strong>
        {t("recorder.keeps", { minutes: KEPT_MINUTES })}
      </p>
      <Button size="small" variant="primary" icon={Download} onClick={onSave}>
        {t("recorder.save")}
      </Button>
      <IconButton size="small" icon={X} label={t("recorder.stop")} onClick={onStop} />
    </aside>
  );
}
