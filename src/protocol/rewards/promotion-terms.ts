import * as z from "zod/mini";
import { PPM } from "../agents/contract-terms";
import { positiveAmount } from "../money/money";
import { prizeSchema } from "./prizes";
import { PROFILE_FIELDS } from "../accounts/register-fields";
import { ofKind } from "../kinds";

/** How often one member can take part. Days and weeks are the portal's. */
const repeat = z._default(z.enum(["once", "daily", "weekly"]), "once");

/** What a member must do, and what they get for it. */
export const offerSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("registration"),
    prize: prizeSchema,
    withinDays: z.int().check(z.gte(1), z.lte(365)),
    /** The operator checks its value, which then earns the bonus once, whichever account gives it. */
    requiredField: z.optional(z.enum(PROFILE_FIELDS)),
  }),
  z.object({
    kind: z.literal("deposit"),
    ratePpm: ofKind("rate", z.int().check(z.gte(1), z.lte(PPM))),
    minDeposit: positiveAmount,
    maxBonus: positiveAmount,
    repeat,
  }),
  z.object({ kind: z.literal("play"), prize: prizeSchema, validBet: positiveAmount, repeat }),
  z.object({ kind: z.literal("application"), prize: prizeSchema }),
  z.object({
    kind: z.literal("referral"),
    prize: prizeSchema,
    /** What the invited member must stake. */
    validBet: positiveAmount,
    maxInvites: z.int().check(z.gte(1), z.lte(10_000)),
  }),
]);
export type Offer = z.output<typeof offerSchema>;

export const promotionCategory = z.enum(["welcome", "deposit", "games", "friends", "special"]);

/** A member's status in a promotion. `getActivities` says what leads to each. */
export const activityStatus = z.enum([
  "comingSoon",
  "join",
  "joined",
  "process",
  "applying",
  "rejected",
  "issued",
  "claim",
  "claimed",
  "givenUp",
  "close",
]);
export type ActivityStatus = z.output<typeof activityStatus>;
