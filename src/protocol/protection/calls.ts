import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, time } from "../fields";
import { amount } from "../money/money";
import { REAL_ACCOUNTS } from "../roles";

export const LIMIT_KINDS = ["deposit", "loss", "wager"] as const;
export type LimitKind = (typeof LIMIT_KINDS)[number];
export const LIMIT_PERIODS = ["day", "week", "month"] as const;
export type LimitPeriod = (typeof LIMIT_PERIODS)[number];

/** A century. */
export const MAX_EXCLUSION_DAYS = 36_500;

export const limitName = { kind: z.enum(LIMIT_KINDS), period: z.enum(LIMIT_PERIODS) };

const limitSchema = z.object({
  ...limitName,
  amount,
  /** How much of it the rolling period has used. */
  used: count,
  /** A loosening that waits. A null `amount` lifts the limit. */
  looser: z.nullable(z.object({ amount: z.nullable(amount), from: time, ready: z.boolean() })),
});
export type Limit = z.output<typeof limitSchema>;

const exclusionSchema = z.object({ kind: z.enum(["timeOut", "selfExclusion"]), until: time });
export type Exclusion = z.output<typeof exclusionSchema>;

const protectionSchema = z.object({
  limits: z.array(limitSchema),
  /** The operator's. They hold beside the member's own, and so the stricter one does. */
  imposed: z._default(z.array(limitSchema), []),
  /** The member has neither a deposit limit of their own nor a credited deposit. */
  offersLimit: z._default(z.boolean(), false),
  exclusion: z.nullable(exclusionSchema),
  /** The member cannot deposit or play until an operator has looked at the account. */
  underReview: z.boolean(),
  realityCheckMinutes: z.nullable(count),
  /** The reality check that awaits an answer. No bet is taken until it has one. */
  dueCheck: z.nullable(z.object({ playedMs: count, staked: z.number(), net: z.number() })),
  rules: z.object({ limitWaitHours: count, maxTimeOutDays: count, minExclusionDays: count }),
});
export type Protection = z.output<typeof protectionSchema>;

/** Gives the member's limits, exclusion and reality check. */
export const getProtection = defineCall({
  method: "GET",
  path: "/wps/v2/protection",
  access: REAL_ACCOUNTS,
  staleOn: ["protection.changed"],
  request: nothing,
  response: protectionSchema,
});

const change = { access: REAL_ACCOUNTS, response: protectionSchema } as const;

/**
 * Sets one of the member's own limits. A new or lower `amount` applies at once.
 *
 * A higher one, or null for none, first waits `limitWaitHours`, and must then be confirmed or sent
 * again. Another amount restarts the wait, and the amount in force cancels the change.
 */
export const setLimit = defineCall({
  ...change,
  method: "PUT",
  path: "/wps/v2/limits",
  request: z.object({ ...limitName, amount: z.nullable(amount) }),
});

/** Confirms the raising or lifting of a limit, once its wait is over. */
export const confirmLimit = defineCall({
  ...change,
  method: "POST",
  path: "/wps/v2/limits/confirm",
  request: z.object(limitName),
});

/**
 * Starts a time-out, of up to `maxTimeOutDays`, or a self-exclusion, of at least
 * `minExclusionDays`. A length between the two is refused. It never shortens the exclusion in
 * force.
 */
export const exclude = defineCall({
  ...change,
  method: "POST",
  path: "/wps/v2/exclusions",
  changes: ["queues"],
  request: z.object({ days: z.int().check(z.gte(1), z.lte(MAX_EXCLUSION_DAYS)) }),
});

/**
 * Sets how often the member is shown their time played, stakes and result. Null, the default, turns
 * it off.
 *
 * The time runs from a bet, and starts again after 30 minutes without one. A check falls due within
 * 15 s of each interval's end. Until it is answered, on any device, bets are refused with
 * `reality_check_due`.
 */
export const setRealityCheck = defineCall({
  ...change,
  method: "PUT",
  path: "/wps/v2/reality-check",
  request: z.object({ minutes: z.nullable(z.int().check(z.gte(1), z.lte(24 * 60))) }),
});

/**
 * Answers the reality check that is due. With `stop`, the time played starts again at the next bet.
 */
export const answerRealityCheck = defineCall({
  ...change,
  method: "POST",
  path: "/wps/v2/reality-check/answer",
  passive: true,
  request: z.object({ stop: z.boolean() }),
});
