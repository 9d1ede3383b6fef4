import * as z from "zod/mini";
import { arithmeticSchema, termsFields } from "./contract-terms";
import { count, id, time } from "../fields";
import { contractKind } from "../live/member-state";

/** How many of each kind the feed holds. */
export const TEAM_ACTIVITY_LIMIT = 20;
export const ACTIVITY_KINDS = ["bet", "deposit", "registration"] as const;

/** What a contract would pay if its present period closed now. */
export const accrualSchema = z.extend(arithmeticSchema, {
  kind: contractKind,
  ...termsFields,
  periodStart: time,
  periodEnd: time,
  /** Set while an accepted contract waits for its first period, and so earns nothing. */
  startsAt: z.nullable(time),
  /** The members who have added the most in this period: valid bet, or for a dividend net loss. */
  earners: z.array(z.object({ id, name: z.string(), amount: z.number() })),
  /** For the periods that began today. */
  paidToday: z.number(),
  /** The newest statement of this kind. */
  last: z.nullable(z.object({ id, amount: z.number(), periodEnd: time })),
});
export type Accrual = z.output<typeof accrualSchema>;

const activitySchema = z.object({
  id,
  /** `bet`, `deposit` or `registration`, or a kind that a newer server knows. */
  kind: z.string(),
  username: z.string(),
  amount: z.number(),
  payout: z.optional(z.number()),
  at: time,
});
export type Activity = z.output<typeof activitySchema>;

const NO_DAY = { deposits: 0, validBet: 0, profit: 0, activeMembers: 0, newMembers: 0 };

export const teamSchema = z.object({
  size: count,
  online: z._default(count, 0),
  /** `profit` is the players' own: wins and bonuses, less stakes. */
  today: z._default(
    z.object({
      deposits: z.number(),
      validBet: z.number(),
      profit: z.number(),
      activeMembers: count,
      newMembers: count,
    }),
    NO_DAY,
  ),
  /** Newest first. */
  activity: z.array(activitySchema),
  /** The real-time salary, for an agent who holds that contract. */
  salary: z._default(z.nullable(accrualSchema), null),
  /** How far a demo has moved the clock. When it changes, the team's reports are read again. */
  clockOffsetMs: z._default(count, 0),
});
export type Team = z.output<typeof teamSchema>;

export const NO_TEAM: Team = {
  size: 0,
  online: 0,
  today: NO_DAY,
  activity: [],
  salary: null,
  clockOffsetMs: 0,
};
