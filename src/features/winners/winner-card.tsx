import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useMoney } from "../../hooks/use-formats";
import type { Winner } from "../../protocol/topics";
import { Picture } from "../../ui/picture";
import styles from "./winner-card.module.css";

export function WinnerCard({
  winner,
  onPlay,
}: {
  readonly winner: Winner;
  readonly onPlay: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();

  return (
    <button
      type="button"
      className={styles.card}
      title={t("winners.play", { game: winner.gameName })}
      onClick={onPlay}
    >
      <Picture src={winner.iconUrl} className={styles.art} />
      <span className={styles.lines}>
        <span className={styles.game}>{winner.gameName}</span>
        <span className={styles.who}>{t("winners.justWon", { name: winner.customerName })}</span>
        <span className={styles.amount}>{money(winner.winAmount)}</span>
      </span>
    </button>
  );
}
