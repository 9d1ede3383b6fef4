import { Crown, Gift, Sparkles, Store, Trophy, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCentre } from "../../hooks/navigation/use-centre";
import { useModules } from "../../hooks/site/use-modules";
import { useBadges, useLogin } from "../../hooks/data/use-stores";
import { Entry } from "./menu-entry";

export function RewardEntries(): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const { rewards, missions: finished } = useBadges();
  const { promotions, vip, missions, points } = useModules();
  const { open } = useCentre();
  if (member?.excluded) return null;

  return (
    <ul>
      {promotions && (
        <Entry
          icon={Sparkles}
          label={t("promotions.title")}
          count={member?.availablePromoCount}
          action="/promotions"
        />
      )}
      <Entry
        icon={Gift}
        label={t("rewards.bonus")}
        count={rewards}
        action={() => open("rewardCenter")}
      />
      {vip && member?.vipFlag && (
        <Entry icon={Crown} label={t("vip.title")} action={() => open("vipBonus")} />
      )}
      {missions && (
        <Entry
          icon={Trophy}
          label={t("missions.title")}
          count={finished}
          action={() => open("missionLeaderboard")}
        />
      )}
      {points && <Entry icon={Store} label={t("points.title")} action="/pointMall" />}
      {promotions && member?.referralPromo && (
        <Entry icon={UsersRound} label={t("referral.title")} action={() => open("referral")} />
      )}
    </ul>
  );
}
