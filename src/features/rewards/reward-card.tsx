import { Coins } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { useDateTime } from "../../hooks/formats/use-formats";
import type { Reward } from "../../protocol/rewards/calls";
import { Hint } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Tag } from "../../ui/data/tag";
import { Amount } from "../../widgets/money/amount";
import styles from "./reward-card.module.css";
import { SCENES } from "./tickets/scenes";
import type { Claiming } from "./use-claim";
import { useRewardWording } from "./use-wording";

interface RewardCardProps {
  readonly reward: Reward;
  readonly claiming: Claiming;
}

/** A reward with its terms, before it is claimed. A ticket never shows its prize here. */
export function RewardCard({ reward, claiming }: RewardCardProps): ReactNode {
  const { t } = useTranslation();
  const wording = useRewardWording();
  const dateTime = useDateTime();
  const titleId = useId();
  const { id, form, source, title, amount, odds, status, opensAt, expiresAt } = reward;
  const Scene = form === "cash" ? undefined : SCENES[form];

  return (
    <article className={styles.card} aria-labelledby={titleId}>
      <div className={styles.art} aria-hidden>
        {Scene ? <Scene odds={odds ?? []} /> : <Coins strokeWidth={1.3} />}
      </div>
      <div className={styles.words}>
        <h4 id={titleId}>
          <strong>
            {form === "cash" ? <Amount value={amount ?? 0} /> : t(`rewards.forms.${form}`)}
          </strong>{" "}
          {[t(`rewards.sources.${source}`), title].filter(Boolean).join(" · ")}
        </h4>
        <Hint>{wording.wagering(reward.wageringTimes, reward.unplayedDeposit)}</Hint>
        <div className={styles.action}>
          {status === "claimable" ? (
            <Button
              variant="primary"
              busy={claiming.busyId === id}
              onClick={() => claiming.claim(reward)}
            >
              {t(form === "cash" ? "rewards.claim" : "tickets.open")}
            </Button>
          ) : (
            <Tag tone="waiting">{t("rewards.opens", { time: dateTime(opensAt) })}</Tag>
          )}
          <small>{t("rewards.expires", { time: dateTime(expiresAt) })}</small>
        </div>
      </div>
    </article>
  );
}
