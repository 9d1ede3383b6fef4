import * as z from "zod/mini";
import { amount, positiveAmount } from "../money/money";
import { ofKind } from "../kinds";

export const PPM = 1_000_000;
export const MAX_TIERS = 10;
export const MAX_ACTIVE_MEMBERS = 1_000_000;

export const ratePpm = ofKind("rate", z.int().check(z.gte(0), z.lte(PPM)));

export const DIVIDEND_PERIODS = ["daily", "weekly", "semimonthly", "monthly"] as const;
/** How long a contract's periods are. A salary's is named as its kind is. */
export const periodLength = z.enum(["realtime", "hourly", ...DIVIDEND_PERIODS]);
export type PeriodLength = z.output<typeof periodLength>;

export const tierSchema = z
  .object({
    minValidBet: z._default(amount, 0),
    minActiveMembers: z._default(z.int().check(z.gte(0), z.lte(MAX_ACTIVE_MEMBERS)), 0),
    /** A dividend's third threshold. */
    minNetLoss: z.optional(amount),
    ratePpm: z.optional(ratePpm),
    /**
     * In place of `ratePpm`, a salary may give this rate for rounds that won, and one for the rest.
     */
    profitRatePpm: z.optional(ratePpm),
    lossRatePpm: z.optional(ratePpm),
  })
  .check(
    z.refine(
      (tier) =>
        [tier.profitRatePpm, tier.lossRatePpm].every(
          (split) => (split === undefined) !== (tier.ratePpm === undefined),
        ),
      "must have either ratePpm, or both profitRatePpm and lossRatePpm",
    ),
  );
export type Tier = z.output<typeof tierSchema>;

export const termsFields = {
  tiers: z.array(tierSchema),
  period: periodLength,
  /** The most of one stake that counts toward a salary. */
  singleBet: z.nullable(positiveAmount),
};

export interface Terms {
  readonly tiers: readonly Tier[];
  readonly period: PeriodLength;
  readonly singleBet: number | null;
}

/** What a team did in one period. `validBet` and `wonBet` are what counts toward the contract. */
export const teamFiguresSchema = z.object({
  validBet: z.number(),
  /** For a salary: the stakes that are not in `validBet` because their game's edge is thin. */
  thinBet: z._default(z.number(), 0),
  /** The part of `validBet` that was staked on rounds that paid more than their stake. */
  wonBet: z.number(),
  activeMembers: z.number(),
  wins: z.number(),
  bonuses: z.number(),
  /** For a dividend: the salaries that this play earned the agent and those below. */
  salaries: z._default(z.number(), 0),
  /** For a dividend: losses that the agent's own wins, or another period's rounds, make up for. */
  hedged: z._default(z.number(), 0),
  /** Zero or less: what earlier periods left to make up. A salary's is part of its `validBet`. */
  carriedIn: z.number(),
  /** For a dividend: `validBet - wins - bonuses - salaries - hedged + carriedIn`. */
  netLoss: z.number(),
});
export type TeamFigures = z.output<typeof teamFiguresSchema>;

/** Every step from a team's figures to a payment. */
export const arithmeticSchema = z.extend(teamFiguresSchema, {
  /** The index of the tier that applies, if any does. */
  tier: z.nullable(z.number()),
  gross: z.number(),
  /** The gross, or less if it had to be scaled down to fit the upline's. */
  allowed: z.number(),
  /** The part of `allowed` that goes to the contracted agents directly below. */
  below: z.number(),
  amount: z.number(),
});
export type Arithmetic = z.output<typeof arithmeticSchema>;
