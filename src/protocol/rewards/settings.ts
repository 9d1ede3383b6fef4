import * as z from "zod/mini";
import { ratePpm } from "../agents/contract-terms";
import { between, text } from "../fields";
import { amount, amountBetween, positiveAmount } from "../money/money";
import { claimDays, type Odds, oddsSchema, wageringTimes } from "./prizes";
import { textsOf } from "../language/texts";
import { setting } from "../setting";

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

const vipRanks = z
  .array(vipRank)
  .check(z.maxLength(20), z.refine(ascend, "each minValidBet must be above the one before"));

const ticketOdds = z.strictObject({
  redEnvelope: oddsSchema,
  prizeWheel: oddsSchema,
  goldenEgg: oddsSchema,
});

const odds = (...prizes: [amount: number, percent: number][]): Odds =>
  prizes.map(([paid, percent]) => ({ amount: paid, chancePpm: percent * 10_000 }));

export const REWARD_SETTINGS = {
  /** The first is rank 1. With none, the portal has no VIP. */
  vipRanks: setting("vip", vipRanks, []),
  /** These two are the terms of VIP bonuses and cash back. A rebate has no wagering. */
  bonusWageringTimes: setting("vip", wageringTimes, 1),
  bonusClaimDays: setting("vip", claimDays, 7),
  /** This and `cashbackRatePpm` are for a member with no rank. */
  rebateRatePpm: setting("rebate", ratePpm, 0),
  minRebate: setting("rebate", positiveAmount, 1_00),
  rebateDays: setting("rebate", between(1, 31), 7),
  cashbackRatePpm: setting("rebate", ratePpm, 0),
  cashbackPeriod: setting("rebate", z.enum(["daily", "weekly", "monthly"]), "weekly"),
  maxCashback: setting("rebate", positiveAmount, 10_000_00),
  ticketOdds: setting("tickets", ticketOdds, {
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
  }),
  /** The valid bet that earns one point. With null, play earns none. */
  betPerPoint: setting("points", z.nullable(positiveAmount), null),
  /** What one point converts to, in minor units. With null, points cannot be converted. */
  pointValue: setting("points", z.nullable(amountBetween(1, 1_000_000)), null),
  minConvertPoints: setting("points", between(1, 1_000_000), 100),
};
