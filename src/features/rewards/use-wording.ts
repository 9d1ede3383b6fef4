import { useTranslation } from "react-i18next";
import { useMoney } from "../../hooks/formats/use-formats";
import { useStatus } from "../../hooks/data/use-stores";
import type { Reward, Wagering } from "../../protocol/rewards/calls";
import { GAME_TYPES } from "../../protocol/games/catalogue";
import type { Prize } from "../../protocol/rewards/prizes";

export interface RewardWording {
  readonly name: (reward: Pick<Reward, "source" | "title">) => string;
  readonly prize: (prize: Prize) => string;
  /** How much of a stake counts toward wagering. */
  readonly counting: (rules: Pick<Wagering, "weights" | "maxStake">) => string;
  /** The terms of a reward that is claimed now. */
  readonly wagering: (times: number, unplayedDeposit?: number) => string;
}

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" ");

export function useRewardWording(): RewardWording {
  const { t } = useTranslation();
  const money = useMoney();
  const rules = useStatus().info.wagering;

  const counting: RewardWording["counting"] = ({ weights, maxStake }) => {
    const lighter = GAME_TYPES.flatMap((type) => {
      const weight = weights[type] ?? 100;
      return weight < 100 ? [`${t(`categories.${type}`)} ${weight}%`] : [];
    });
    return sentences(
      lighter.length > 0
        ? t("rewards.weights", { games: lighter.join(", ") })
        : t("rewards.allCount"),
      maxStake !== null && t("rewards.maxStake", { amount: money(maxStake) }),
    );
  };

  return {
    name: ({ source, title }) => title ?? t(`rewards.sources.${source}`),
    prize: (prize) =>
      prize.form === "cash" ? money(prize.amount) : t(`rewards.forms.${prize.form}`),
    counting,
    wagering(times, unplayedDeposit = 0) {
      if (times === 0 && unplayedDeposit === 0) return t("rewards.noWagering");
      const [{ days }, amount] = [rules, money(unplayedDeposit)];
      return sentences(
        times > 0
          ? t("rewards.terms", { times, days })
          : t("rewards.depositTerms", { amount, days }),
        counting(rules),
        unplayedDeposit > 0 && t("rewards.tied", { amount }),
      );
    },
  };
}
