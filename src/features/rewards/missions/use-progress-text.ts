import { useCount } from "../../../hooks/use-count";
import { useMoney } from "../../../hooks/use-formats";
import type { Goal } from "../../../protocol/calls/missions";

/** Progress in its goal's own unit: money, or a count. */
export function useProgressText({ metric }: Goal): (progress: number) => string {
  const [count, money] = [useCount(), useMoney()];
  return metric === "validBet" ? money : count;
}
