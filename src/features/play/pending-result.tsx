import { Hourglass, X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { useLogin } from "../../hooks/data/use-stores";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { usePlay } from "../../hooks/games/use-play";
import { getOpenRounds } from "../../protocol/games/round-calls";
import { IconButton } from "../../ui/controls/button";
import styles from "./play.module.css";

function OpenRounds({ nodeId, onDone }: { nodeId: string; onDone: () => void }): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { data } = useQuery(getOpenRounds, { nodeId });
  const isSettled = data?.rounds === 0;
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    if (isSettled) finish();
  }, [isSettled]);

  if (!data || isSettled) return null;
  return (
    <div role="status" className={styles.pending}>
      <Hourglass size={20} />
      <p>
        <strong>{t("games.pending")}</strong>
        {t("games.pendingText", { stake: money(data.stake) })}
      </p>
      <IconButton size="small" icon={X} label={t("common.dismiss")} onClick={onDone} />
    </div>
  );
}

/** After a game is closed in mid-round, says that its result is pending, until that has come. */
export function PendingResult(): ReactNode {
  const { playing } = usePlay();
  const memberId = useLogin().member?.id;
  const [last, setLast] = useState<{ nodeId: string; memberId: string }>();

  const isReal = playing && !playing.trial && memberId !== undefined;
  if (isReal && (last?.nodeId !== playing.nodeId || last.memberId !== memberId))
    setLast({ nodeId: playing.nodeId, memberId });

  if (playing || !last || last.memberId !== memberId) return null;
  return <OpenRounds nodeId={last.nodeId} onDone={() => setLast(undefined)} />;
}
