import * as z from "zod/mini";
import { gameType } from "../games/catalogue";
import { PPM } from "../agents/contract-terms";
import { amount, positiveAmount } from "../money/money";
import { ofKind } from "../kinds";

export const TICKET_KINDS = ["redEnvelope", "prizeWheel", "goldenEgg"] as const;
export type TicketKind = (typeof TICKET_KINDS)[number];

export const rewardForm = z.enum(["cash", ...TICKET_KINDS]);
export type RewardForm = z.output<typeof rewardForm>;

/** Why a reward was granted. */
export const rewardSource = z.enum([
  "promotion",
  "vip",
  "cashback",
  "rebate",
  "referral",
  "mission",
  "gift",
]);
export type RewardSource = z.output<typeof rewardSource>;

/** A `granted` reward is the member's, but cannot be claimed yet. */
export const rewardStatus = z.enum(["granted", "claimable", "claimed", "expired", "forfeited"]);
export type RewardStatus = z.output<typeof rewardStatus>;

export const prizeSchema = z.discriminatedUnion("form", [
  z.object({ form: z.literal("cash"), amount: positiveAmount }),
  z.object({ form: z.literal("redEnvelope") }),
  z.object({ form: z.literal("prizeWheel") }),
  z.object({ form: z.literal("goldenEgg") }),
]);
export type Prize = z.output<typeof prizeSchema>;

/** How many times over a reward must be staked before it becomes cash. */
export const wageringTimes = z.int().check(z.gte(0), z.lte(100));
/** For how long a reward can be claimed. */
export const claimDays = z.int().check(z.gte(1), z.lte(365));

/** How stakes count toward wagering. A bonus keeps the rules that stood when it was claimed. */
export const wageringRules = z.strictObject({
  /** The percentage of a stake that counts. */
  weights: z.record(gameType, z.int().check(z.gte(0), z.lte(100))),
  /** The most of one round's stake that counts. */
  maxStake: positiveAmount,
  /** From the claim until an unfinished bonus expires. */
  days: claimDays,
});
export type WageringRules = z.output<typeof wageringRules>;

/** How a bonus ended: `met` made it cash, `spent` played it to zero, and the others removed it. */
export const bonusOutcome = z.enum(["met", "spent", "givenUp", "forfeited", "expired"]);
export type BonusOutcome = z.output<typeof bonusOutcome>;

/** What a ticket can pay, and how often it does. */
export const oddsSchema = z
  .array(z.object({ amount, chancePpm: ofKind("rate", z.int().check(z.gte(1), z.lte(PPM))) }))
  .check(
    z.minLength(2),
    z.maxLength(12),
    z.refine(
      (prizes) => prizes.reduce((sum, { chancePpm }) => sum + chancePpm, 0) === PPM,
      "the chances must add up to 100% (1,000,000 ppm)",
    ),
    z.refine(
      (prizes) => new Set(prizes.map((prize) => prize.amount)).size === prizes.length,
      "must not list an amount twice",
    ),
  );
export type Odds = z.output<typeof oddsSchema>;

/** A rate of an amount, rounded down once. */
export function shareOf(whole: number, ratePpm: number): number {
  return Number((BigInt(whole) * BigInt(ratePpm)) / BigInt(PPM));
}
