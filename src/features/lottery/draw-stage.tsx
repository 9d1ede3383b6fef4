import { Heart, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LotteryFavourites } from "../../hooks/games/use-lottery-favourites";
import type { Room } from "../../protocol/lottery/calls";
import { IconButton } from "../../ui/controls/button";
import { Picture } from "../../ui/media/picture";
import { Balls } from "./balls";
import { Countdown, Pace } from "./countdown";
import styles from "./draw.module.css";

interface DrawStageProps {
  readonly room: Room;
  readonly favourites: LotteryFavourites;
}

/** The lottery's name, its last result, and the time to its next draw. */
export function DrawStage({ room, favourites }: DrawStageProps): ReactNode {
  const { t } = useTranslation();
  const { nodeId, gameName, last, next } = room;

  return (
    <section className={styles.stage} aria-label={gameName}>
      <div className={styles.identity}>
        <Picture src={room.iconUrl} className={styles.art} />
        <div>
          <h1>{gameName}</h1>
          <p>
            {room.vendorName} · <Pace room={room} />
          </p>
        </div>
        <IconButton
          icon={Heart}
          className={styles.favourite}
          label={t("games.favourite", { game: gameName })}
          aria-pressed={favourites.ids.includes(nodeId)}
          onClick={() => favourites.toggle(nodeId)}
        />
      </div>
      {last && (
        <div className={styles.figure}>
          <p>{t("lottery.resultOf", { numero: last.numero })}</p>
          <Balls number={last.numbers[0] ?? ""} size="large" rolling />
        </div>
      )}
      <div className={styles.figure}>
        <p>{t("lottery.drawsIn", { numero: next.numero })}</p>
        <Countdown room={room} large />
      </div>
      <p className={styles.commitment}>
        <ShieldCheck size={16} />
        {t("lottery.sealed")}
        <code>{next.seedHash}</code>
      </p>
    </section>
  );
}
