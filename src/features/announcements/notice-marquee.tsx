import { Megaphone, Pause, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useModal } from "../../hooks/navigation/use-modal";
import type { Announcement } from "../../protocol/content/announcement-calls";
import { IconButton } from "../../ui/controls/button";
import styles from "./announcements.module.css";

const SHOWN = 9;
const SECONDS_EACH = 10;

export function NoticeMarquee({
  notices,
}: {
  /** Undefined while they load, when the marquee keeps its room. */
  readonly notices: readonly Announcement[] | undefined;
}): ReactNode {
  const { t } = useTranslation();
  const { open } = useModal("announcements");
  const [paused, setPaused] = useState(false);
  if (!notices) return <div className={styles.marquee} />;
  const shown = notices.slice(0, SHOWN);
  if (shown.length === 0) return null;

  const titles = shown.map(({ id, title }) => <span key={id}>{title}</span>);
  const style = { animationDuration: `${shown.length * SECONDS_EACH}s` };
  return (
    <div className={styles.marquee} data-paused={paused}>
      <Megaphone size={18} />
      <button
        type="button"
        className={styles.window}
        title={t("announcements.title")}
        onClick={open}
      >
        <span className={styles.track} style={style}>
          {titles}
        </span>
        <span className={styles.track} style={style} aria-hidden>
          {titles}
        </span>
      </button>
      <IconButton
        size="small"
        icon={paused ? Play : Pause}
        label={t(paused ? "common.resume" : "common.pause")}
        onClick={() => setPaused(!paused)}
      />
    </div>
  );
}
