import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Navigate } from "react-router-dom";
import { useGameList } from "../../hooks/games/use-game-list";
import { errorText } from "../../i18n/error-text";
import { hasCode } from "../../protocol/errors";
import { Alert } from "../../ui/form/alert";
import { isWebAddress } from "../../ui/browser/open-window";
import { Empty, Failed, Loading } from "../../ui/layout/placeholder";
import { GameGrid } from "../../widgets/games/game-grid";
import styles from "./play.module.css";
import type { Launch } from "./use-launch";

const SUGGESTIONS = 6;
/** Everything that a game needs, but not the power to send the portal elsewhere. */
const FRAME_POWERS =
  "allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox";

function Maintenance(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.maintenance}>
      <Empty icon={Wrench} text={t("errors.game_maintenance")} />
      <h3>{t("games.suggestions")}</h3>
      <GameGrid query={useGameList("hot", {})} limit={SUGGESTIONS} />
    </div>
  );
}

/** The game in its frame, or why it is not there. */
export function GameStage({
  launch: { game, error, retry },
}: {
  readonly launch: Launch;
}): ReactNode {
  const { t } = useTranslation();
  if (hasCode(error, "game_maintenance")) return <Maintenance />;
  if (error && (error.outcomeUnknown || hasCode(error, "provider_unavailable")))
    return <Failed text={errorText(t, error)} onRetry={retry} />;
  if (error) return <Alert>{errorText(t, error)}</Alert>;
  if (game?.route) return <Navigate to={game.route} replace />;
  if (game && !isWebAddress(game.url)) return <Alert>{t("common.invalidUrl")}</Alert>;

  // The portal's own pages gain nothing from a sandbox, which their scripts could lift.
  const isForeign = game && !game.url.startsWith(`${window.location.origin}/`);
  return (
    <div data-game className={styles.stage}>
      {game ? (
        <iframe
          src={game.url}
          title={game.gameName}
          allow="fullscreen"
          sandbox={isForeign ? FRAME_POWERS : undefined}
        />
      ) : (
        <Loading />
      )}
    </div>
  );
}
