import { useCount } from "../../../hooks/formats/use-count";
import { useMoney } from "../../../hooks/formats/use-formats";
import type { Goal } from "../../../protocol/rewards/mission-calls";

/** Progress in its goal's own unit: money, or a count. */
export function useProgressText({ metric }: Goal): (progress: number) => string {
  const [count, money] = [useCount(), useMoney()];
  return metric === "validBet" ? money : count;
}
