import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Navigate } from "react-router-dom";
import { type Playing, usePlay } from "../../hooks/games/use-play";
import { Empty } from "../../ui/layout/placeholder";
import { GameStage } from "./game-stage";
import styles from "./play.module.css";
import { PlayingGate } from "./playing-gate";
import { useLaunch } from "./use-launch";

function FullGame({ playing }: { readonly playing: Playing }): ReactNode {
  const launch = useLaunch(playing);
  return (
    <div className={styles.full}>
      <h1 className="visually-hidden">{launch.game?.gameName}</h1>
      <GameStage launch={launch} />
    </div>
  );
}

/** A game with the whole page to itself, under the header and its live balance. */
export function SeamlessPage(): ReactNode {
  const { t } = useTranslation();
  if (!usePlay().playing) return <Navigate to="/" replace />;
  return (
    <PlayingGate forVisitor={<Empty icon={Dices} text={t("errors.unauthorized")} />}>
      {(playing) => <FullGame playing={playing} />}
    </PlayingGate>
  );
}
