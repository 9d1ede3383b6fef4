import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useMoney } from "../../hooks/formats/use-formats";
import { useLanguage } from "../../hooks/formats/use-language";
import type { Winner } from "../../protocol/live/topics";
import { Picture } from "../../ui/media/picture";
import { PlayLink } from "../../widgets/games/category-links";
import styles from "./winner-card.module.css";

export function WinnerCard({ winner }: { readonly winner: Winner }): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const { language } = useLanguage();
  const game = winner.gameNames?.[language] ?? winner.gameName;

  return (
    <PlayLink nodeId={winner.nodeId} className={styles.card} title={t("games.playGame", { game })}>
      <Picture src={winner.iconUrl} className={styles.art} />
      <span className={styles.lines}>
        <span className={styles.game}>{game}</span>
        <span className={styles.who}>{t("winners.justWon", { name: winner.customerName })}</span>
        <span className={styles.amount}>{money(winner.winAmount)}</span>
      </span>
    </PlayLink>
  );
}
