import { Flame, Heart, Play, Sparkles, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { useActions } from "../../hooks/data/use-actions";
import { useLotteryFavourites } from "../../hooks/games/use-lottery-favourites";
import { useMembersOnly } from "../../hooks/navigation/use-members-only";
import { useFavourites } from "../../hooks/data/use-stores";
import { errorText } from "../../i18n/error-text";
import type { Game } from "../../protocol/games/calls";
import { isLottery } from "../../protocol/games/catalogue";
import { IconButton } from "../../ui/controls/button";
import { Picture } from "../../ui/media/picture";
import { PlayLink } from "./category-links";
import { vendorPath } from "./category-looks";
import styles from "./game-card.module.css";

interface HeartProps {
  readonly game: Game;
  readonly pressed: boolean;
  readonly onToggle: () => void;
}

function HeartButton({ game, pressed, onToggle }: HeartProps): ReactNode {
  const { t } = useTranslation();
  const membersOnly = useMembersOnly();
  return (
    <IconButton
      size="small"
      icon={Heart}
      className={styles.favourite}
      label={t("games.favourite", { game: game.gameName })}
      aria-pressed={pressed}
      onClick={() => membersOnly(onToggle)}
    />
  );
}

function LotteryToggle({ game }: { readonly game: Game }): ReactNode {
  const { ids, toggle } = useLotteryFavourites();
  const { nodeId } = game;
  return <HeartButton game={game} pressed={ids.includes(nodeId)} onToggle={() => toggle(nodeId)} />;
}

function FavouriteToggle({ game }: { readonly game: Game }): ReactNode {
  const { t } = useTranslation();
  const { ids, failure } = useFavourites();
  const { changeFavourite } = useActions();
  const { nodeId } = game;
  const isFavourite = ids?.has(nodeId) ?? false;

  return (
    <>
      <HeartButton
        game={game}
        pressed={isFavourite}
        onToggle={() => changeFavourite({ nodeId, favourite: !isFavourite })}
      />
      {failure?.nodeId === nodeId && (
        <p role="alert" className={styles.failure}>
          {errorText(t, failure.error)}
        </p>
      )}
    </>
  );
}

function tagOf({ underMaintenance, isHot, isNew }: Game) {
  if (underMaintenance) return { Icon: Wrench, text: "games.maintenanceTag" } as const;
  if (isHot) return { Icon: Flame, text: "games.selections.hot" } as const;
  return isNew ? ({ Icon: Sparkles, text: "games.selections.new" } as const) : undefined;
}

/** A row that stands for a vendor. It leads to that vendor's games, and starts none. */
export function VendorEntryCard({ game }: { readonly game: Game }): ReactNode {
  const { gameName, gameType, vassalage, iconUrl } = game;
  return (
    <div className={styles.card}>
      <div className={styles.art}>
        <Link to={vendorPath(gameType, vassalage)} className={styles.play} aria-label={gameName}>
          <Picture src={iconUrl} />
        </Link>
      </div>
      <p className={styles.name}>{gameName}</p>
    </div>
  );
}

export function GameCard({ game }: { readonly game: Game }): ReactNode {
  const { t } = useTranslation();
  const { nodeId, gameName } = game;
  const tag = tagOf(game);

  return (
    <div className={styles.card}>
      <div className={styles.art}>
        <PlayLink
          nodeId={nodeId}
          className={styles.play}
          aria-label={t("games.playGame", { game: gameName })}
        >
          <Picture src={game.iconUrl} />
          <span className={styles.start}>
            <Play size={22} fill="currentColor" />
          </span>
        </PlayLink>
        {game.supportPlay === 0 && (
          <PlayLink
            nodeId={nodeId}
            trial
            className={styles.trial}
            aria-label={`${t("games.trial")}: ${gameName}`}
          >
            {t("games.trial")}
          </PlayLink>
        )}
        {tag && (
          <span className={styles.tag}>
            <tag.Icon size={13} />
            {t(tag.text)}
          </span>
        )}
      </div>
      <p className={styles.name}>
        {gameName}
        <span>{game.vendorName}</span>
      </p>
      {isLottery(game.gameType) ? <LotteryToggle game={game} /> : <FavouriteToggle game={game} />}
    </div>
  );
}
