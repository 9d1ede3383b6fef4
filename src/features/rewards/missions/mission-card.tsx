import { Gift } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDateTime, useMoney } from "../../../hooks/formats/use-formats";
import { type Mission, targetOf } from "../../../protocol/rewards/mission-calls";
import type { Reward } from "../../../protocol/rewards/calls";
import { Hint, Toolbar } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { Meter } from "../../../ui/data/meter";
import { Panel } from "../../../ui/layout/panel";
import { Tag } from "../../../ui/data/tag";
import type { Claiming } from "../use-claim";
import { useRewardWording } from "../use-wording";
import styles from "./missions.module.css";
import { useProgressText } from "./use-progress-text";

interface MissionCardProps {
  readonly mission: Mission;
  /** Its prize, while that waits to be claimed. */
  readonly prize: Reward | undefined;
  readonly claiming: Claiming;
}

export function MissionCard({ mission, prize, claiming }: MissionCardProps): ReactNode {
  const { t } = useTranslation();
  const { title, period, goal, gameType, minStake, progress, reward, endsAt } = mission;
  const [money, dateTime, wording] = [useMoney(), useDateTime(), useRewardWording()];
  const progressText = useProgressText(goal);
  const target = targetOf(goal);

  const conditions = [
    gameType ? t(`categories.${gameType}`) : t("records.anyGame"),
    minStake > 0 && t("missions.minStake", { amount: money(minStake) }),
    t("rewards.expires", { time: dateTime(endsAt) }),
  ];
  const action =
    prize?.status === "claimable" ? (
      <Button
        variant="primary"
        size="small"
        busy={claiming.busyId === prize.id}
        onClick={() => claiming.claim(prize)}
      >
        {t("rewards.claim")}
      </Button>
    ) : (
      reward && <Tag tone="muted">{t(`rewards.statuses.${reward.status}`)}</Tag>
    );

  return (
    <Panel title={title} aside={<Tag tone="muted">{t(`missions.periods.${period}`)}</Tag>}>
      <Meter
        label={t(`missions.metrics.${goal.metric}`)}
        share={progress / target}
        isMet={progress >= target}
      >
        {progressText(Math.min(progress, target))} / {progressText(target)}
      </Meter>
      <Hint>{conditions.filter(Boolean).join(" · ")}</Hint>
      <Toolbar end={action}>
        <strong className={styles.prize}>
          <Gift size={18} />
          {wording.prize(mission.prize)}
        </strong>
      </Toolbar>
      {reward?.status !== "claimed" && <Hint>{wording.wagering(mission.wageringTimes)}</Hint>}
    </Panel>
  );
}
