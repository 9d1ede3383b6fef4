import { Crown, Gift, Sparkles, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCentre } from "../../hooks/use-centre";
import { useModules } from "../../hooks/use-modules";
import { useBadges, useLogin } from "../../hooks/use-stores";
import { Entry } from "./menu-entry";

export function RewardEntries(): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const { rewards } = useBadges();
  const { promotions, vip } = useModules();
  const { open } = useCentre();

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
      {promotions && member?.referralPromo && (
        <Entry icon={UsersRound} label={t("referral.title")} action={() => open("referral")} />
      )}
    </ul>
  );
}
