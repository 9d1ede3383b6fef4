import * as z from "zod/mini";
import { ratePpm } from "../agents/contract-terms";
import { between, text } from "../fields";
import { amount, amountBetween, positiveAmount } from "../money/money";
import { claimDays, type Odds, oddsSchema, wageringTimes } from "./prizes";
import { textsOf } from "../language/texts";
import { setting } from "../setting";

const vipRank = z.strictObject({
  texts: textsOf(z.object({ title: text(20) })),
  /** The valid bet since the account was opened. */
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
  /**
   * The VIP ranks, from rank 1 up. With none, the portal has no VIP. A rank is never lost, and each
   * one reached grants its `bonus` once.
   */
  vipRanks: setting("vip", vipRanks, []),
  /** How many times a VIP bonus or cash back must be wagered. */
  bonusWageringTimes: setting("vip", wageringTimes, 1),
  /** How long a VIP bonus or cash back can be claimed. */
  bonusClaimDays: setting("vip", claimDays, 7),
  /** The rebate rate of a member with no VIP rank. */
  rebateRatePpm: setting("rebate", ratePpm, 0),
  /** The smallest rebate that can be claimed. */
  minRebate: setting("rebate", positiveAmount, 1_00),
  /** For how many days, today included, a bet's rebate can be claimed. */
  rebateDays: setting("rebate", between(1, 31), 7),
  /** The cash back rate of a member with no VIP rank. */
  cashbackRatePpm: setting("rebate", ratePpm, 0),
  /** The period over which cash back adds up a member's loss. */
  cashbackPeriod: setting("rebate", z.enum(["daily", "weekly", "monthly"]), "weekly"),
  /** The most cash back for one period. */
  maxCashback: setting("rebate", positiveAmount, 10_000_00),
  /**
   * The 2 to 12 prizes of each kind of prize ticket, whose chances must add up to one. A ticket
   * keeps the odds of the moment that it was granted, and shows them before it is opened.
   */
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
  /**
   * The valid bet that earns one point. What is left over counts toward the next. With null, play
   * earns none. The demo has 50.00.
   */
  betPerPoint: setting("points", z.nullable(positiveAmount), null),
  /**
   * The cash that one point converts to. With null, points only buy goods. Converted points give
   * back `pointValue / betPerPoint` of every stake: 0.2% in the demo, which has 0.10.
   */
  pointValue: setting("points", z.nullable(amountBetween(1, 1_000_000)), null),
  /** The fewest points in one conversion. */
  minConvertPoints: setting("points", between(1, 1_000_000), 100),
};
