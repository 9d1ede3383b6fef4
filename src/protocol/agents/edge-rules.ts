import { PPM } from "./contract-terms";
import { LOTTERY_RETURN_PERCENT } from "../lottery/prizes";
import type { Settings } from "../settings";

export const LOTTERY_EDGE_PPM = PPM - (LOTTERY_RETURN_PERCENT * PPM) / 100;

/** Salaries take at most two thirds of a game's edge, so 2% counts in full from an edge of 3%. */
export const EDGE_PER_SALARY = 1.5;

/** What is set aside of each stake for the prizes of VIP ranks, missions, play and referrals. */
export const PRIZE_PPM = 5_000;

type Rates = Pick<Settings, "rebateRatePpm" | "vipRanks" | "betPerPoint" | "pointValue">;

/** The most that rebate, points and prizes give back of a stake. A rank can rise before the claim. */
export function rewardRateOf(settings: Rates): number {
  const { vipRanks, betPerPoint, pointValue } = settings;
  const rebate = Math.max(...[settings, ...vipRanks].map((one) => one.rebateRatePpm));
  const points = betPerPoint && pointValue ? Math.ceil((pointValue * PPM) / betPerPoint) : 0;
  return rebate + points + PRIZE_PPM;
}

/** What the SQL function `share_edge` needs. */
export function edgeTerms(settings: Settings) {
  return {
    rewardPpm: rewardRateOf(settings),
    unknownEdgePpm: settings.unknownEdgePpm,
    lotteryEdgePpm: LOTTERY_EDGE_PPM,
    edgePerSalary: EDGE_PER_SALARY,
  };
}
