import { ExternalLink, Plus } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useModal } from "../../hooks/navigation/use-modal";
import { type Playing, playQuery, usePlay } from "../../hooks/games/use-play";
import { useLogin } from "../../hooks/data/use-stores";
import { hasCode } from "../../protocol/errors";
import { Button, IconButton } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { Modal } from "../../ui/overlays/modal";
import { GameStage } from "./game-stage";
import { useLaunch } from "./use-launch";
import { useIsPhone } from "../../ui/layout/use-is-phone";

interface GamePopupProps {
  readonly playing: Playing;
  /** The live balance, which the popup would otherwise cover. */
  readonly balance: ReactNode;
}

export function GamePopup({ playing, balance }: GamePopupProps): ReactNode {
  const { t } = useTranslation();
  const { playForReal, stop } = usePlay();
  const deposit = useModal("deposit");
  const launch = useLaunch(playing);
  const isPhone = useIsPhone();
  const [blocked, setBlocked] = useState(false);

  // A game with no free trial is real money, which a trial account is told in the usual way.
  const { prompt } = useActions();
  const isBarred = useLogin().member?.role === "trial" && hasCode(launch.error, "no_trial");
  const turnAway = useEffectEvent(() => {
    stop();
    prompt("realAccount");
  });
  useEffect(() => {
    if (isBarred) turnAway();
  }, [isBarred]);

  function moveToWindow(): void {
    // Opened by script, the window inherits this tab's login, so no token goes into its address.
    const opened = window.open(`/seamless?${playQuery(playing).toString()}`, "_blank");
    setBlocked(!opened);
    if (opened) stop();
  }

  const tools = launch.game && (
    <>
      {playing.trial ? (
        <Button variant="primary" onClick={() => playForReal(playing.nodeId)}>
          {t("games.playForReal")}
        </Button>
      ) : (
        <>
          {balance}
          <IconButton icon={Plus} label={t("home.addFunds")} onClick={deposit.open} />
        </>
      )}
      {!isPhone && (
        <IconButton icon={ExternalLink} label={t("games.newWindow")} onClick={moveToWindow} />
      )}
    </>
  );
  const fallbackTitle = t(
    hasCode(launch.error, "game_maintenance") ? "games.maintenance" : "games.game",
  );

  return (
    <Modal size="game" title={launch.game?.gameName ?? fallbackTitle} tools={tools} onClose={stop}>
      {blocked && <Alert>{t("common.popupBlocked")}</Alert>}
      <GameStage launch={launch} />
    </Modal>
  );
}
