import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCentre } from "../../../hooks/navigation/use-centre";
import { useCommand } from "../../../hooks/data/use-command";
import { useRealAccountOnly } from "../../../hooks/navigation/use-members-only";
import { useModal } from "../../../hooks/navigation/use-modal";
import { useRewards } from "../use-rewards";
import {
  type Activity,
  joinPromotion,
  type Promotion,
} from "../../../protocol/rewards/promotion-calls";
import { Hint } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { Alert } from "../../../ui/form/alert";
import { ErrorAlert } from "../../../widgets/query-view";
import { BetMeter } from "../bet-meter";
import { RewardCard } from "../reward-card";
import { useClaim } from "../use-claim";
import { ApplyForm, JoinWithField } from "./entry-forms";

const MAIN = { variant: "primary", size: "large" } as const;

/** A visitor gets the login popup from it, and a trial account is told that it takes a real one. */
function JoinButton({ id }: { readonly id: string }): ReactNode {
  const { t } = useTranslation();
  const realAccountOnly = useRealAccountOnly();
  const { run, pending, error } = useCommand(joinPromotion);
  return (
    <>
      <ErrorAlert error={error} />
      <Button {...MAIN} busy={pending} onClick={() => realAccountOnly(() => void run({ id }))}>
        {t("promotions.join")}
      </Button>
    </>
  );
}

function Entry({ id, offer }: Promotion): ReactNode {
  if (offer.kind === "application") return <ApplyForm id={id} />;
  if (offer.kind === "registration" && offer.requiredField)
    return <JoinWithField id={id} field={offer.requiredField} />;
  return <JoinButton id={id} />;
}

/** It stays mounted when the reward is gone, since a ticket's dialog outlasts its ticket. */
function EarnedReward({ id }: { readonly id: string }): ReactNode {
  const claiming = useClaim();
  const reward = useRewards().data?.waiting.find((waiting) => waiting.id === id);
  return (
    <>
      {claiming.outlet}
      {reward && <RewardCard reward={reward} claiming={claiming} />}
    </>
  );
}

interface NextStepProps {
  readonly promotion: Promotion;
  /** None for someone who cannot take part yet: a visitor, or a trial account. */
  readonly activity: Activity | undefined;
}

/** What the reader can do about a promotion now. */
export function NextStep({ promotion, activity }: NextStepProps): ReactNode {
  const { t } = useTranslation();
  const centre = useCentre();
  const deposit = useModal("deposit");
  const { kind } = (activity?.terms ?? promotion).offer;
  const { status } = activity ?? promotion;

  if (kind === "referral" && (status === "join" || status === "joined")) {
    return (
      <Button {...MAIN} onClick={() => centre.open("referral")}>
        {t("referral.title")}
      </Button>
    );
  }
  if (!activity) return status === "join" && <JoinButton id={promotion.id} />;

  const { rewardId, progress, reason } = activity;
  return (
    <>
      {status === "rejected" && <Alert>{t("promotions.rejected", { reason })}</Alert>}
      {(status === "join" || (status === "rejected" && promotion.status === "join")) && (
        <Entry {...promotion} />
      )}
      {status === "applying" && <Hint>{t("promotions.applying")}</Hint>}
      {status === "joined" && kind === "deposit" && (
        <Button {...MAIN} onClick={deposit.open}>
          {t("deposit.title")}
        </Button>
      )}
      {progress && (
        <BetMeter label={t(rewardId ? "rewards.wagered" : "vip.validBet")} {...progress} />
      )}
      {rewardId && <EarnedReward id={rewardId} />}
    </>
  );
}
