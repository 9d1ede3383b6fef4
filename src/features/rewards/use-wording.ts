import { useTranslation } from "react-i18next";
import { useMoney } from "../../hooks/use-formats";
import type { Reward } from "../../protocol/calls/rewards";
import type { Prize } from "../../protocol/prizes";

export interface RewardWording {
  readonly name: (reward: Pick<Reward, "source" | "title">) => string;
  readonly prize: (prize: Prize) => string;
  /** What claiming binds the member to. */
  readonly wagering: (times: number) => string;
}

export function useRewardWording(): RewardWording {
  const { t } = useTranslation();
  const money = useMoney();
  return {
    name: ({ source, title }) => title ?? t(`rewards.sources.${source}`),
    prize: (prize) =>
      prize.form === "cash" ? money(prize.amount) : t(`rewards.forms.${prize.form}`),
    wagering: (times) => (times > 0 ? t("rewards.terms", { times }) : t("rewards.noWagering")),
  };
}
