import { Flame, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Game } from "../protocol/calls/games";
import { Picture } from "../ui/picture";
import styles from "./game-card.module.css";

export function GameCard({
  game,
  onPlay,
}: {
  readonly game: Game;
  readonly onPlay: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <button type="button" className={styles.card} onClick={onPlay}>
      <span className={styles.art}>
        <Picture src={game.iconUrl} />
        <span className={styles.play}>
          <Play size={16} fill="currentColor" />
          {t("games.play")}
        </span>
      </span>
      <span className={styles.name}>{game.gameName}</span>
      <span className={styles.vendor}>{game.vassalage}</span>
      {game.isHot === 1 && (
        <span className={styles.hot}>
          <Flame size={13} />
          {t("games.hot")}
        </span>
      )}
    </button>
  );
}
