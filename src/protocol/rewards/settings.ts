import * as z from "zod/mini";
import { ratePpm } from "../agents/contract-terms";
import { text } from "../fields";
import { amount, positiveAmount } from "../money/money";
import { claimDays, type Odds, oddsSchema, wageringRules, wageringTimes } from "./prizes";
import { textsOf } from "../language/texts";

const vipRank = z.strictObject({
  texts: textsOf(z.object({ title: text(20) })),
  /** Since the account was opened. */
  minValidBet: positiveAmount,
  bonus: amount,
  rebateRatePpm: ratePpm,
  cashbackRatePpm: ratePpm,
});
export type VipRank = z.output<typeof vipRank>;

const ascend = (ranks: VipRank[]): boolean =>
  ranks.every(({ minValidBet }, index) => minValidBet > (ranks[index - 1]?.minValidBet ?? 0));

/** The settings of VIP ranks, rebate, cash back and tickets. */
export const rewardSettings = {
  /** The first is rank 1. With none, the portal has no VIP. */
  vipRanks: z
    .array(vipRank)
    .check(z.maxLength(20), z.refine(ascend, "each minValidBet must be above the one before")),
  /** This and `cashbackRatePpm` are for a member with no rank. */
  rebateRatePpm: ratePpm,
  minRebate: positiveAmount,
  rebateDays: z.int().check(z.gte(1), z.lte(31)),
  cashbackRatePpm: ratePpm,
  cashbackPeriod: z.enum(["daily", "weekly", "monthly"]),
  maxCashback: positiveAmount,
  /** These two are the terms of VIP bonuses and cash back. A rebate has no wagering. */
  bonusWageringTimes: wageringTimes,
  bonusClaimDays: claimDays,
  wagering: wageringRules,
  ticketOdds: z.strictObject({
    redEnvelope: oddsSchema,
    prizeWheel: oddsSchema,
    goldenEgg: oddsSchema,
  }),
};

const odds = (...prizes: [amount: number, percent: number][]): Odds =>
  prizes.map(([paid, percent]) => ({ amount: paid, chancePpm: percent * 10_000 }));

export const REWARD_DEFAULTS = {
  vipRanks: [],
  rebateRatePpm: 0,
  minRebate: 1_00,
  rebateDays: 7,
  cashbackRatePpm: 0,
  cashbackPeriod: "weekly" as const,
  maxCashback: 10_000_00,
  bonusWageringTimes: 1,
  bonusClaimDays: 7,
  wagering: {
    // Less where a stake can be hedged at little cost.
    weights: {
      RNG: 100,
      LIVE: 20,
      FISH: 100,
      PVP: 20,
      SPORTS: 50,
      ESPORTS: 50,
      COCKFIGHT: 50,
      LOTT: 100,
      ELOTT: 100,
      BINGO: 100,
      JACKPOT: 100,
      MINI: 100,
    },
    maxStake: 5_000_00,
    days: 30,
  },
  ticketOdds: {
    redEnvelope: odds([8_00, 60], [18_00, 25], [38_00, 10], [88_00, 5]),
    prizeWheel: odds(
      [5_00, 35],
      [100_00, 3],
      [10_00, 25],
      [50_00, 6],
      [15_00, 16],
      [500_00, 1],
      [20_00, 12],
      [200_00, 2],
    ),
    goldenEgg: odds([20_00, 70], [50_00, 22], [200_00, 7], [1_000_00, 1]),
  },
};
