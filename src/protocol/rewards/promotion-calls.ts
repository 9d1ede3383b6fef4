import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { REWARD_EVENTS } from "../events";
import { count, id, paging, prose, text, time } from "../fields";
import { readerLanguage } from "../language/languages";
import { lengthOf } from "../accounts/patterns";
import { claimDays, wageringTimes } from "./prizes";
import { activityStatus, offerSchema, promotionCategory } from "./promotion-terms";
import { PROFILE_FIELDS } from "../accounts/register-fields";
import { total } from "../report";
import { ANYONE, OPERATOR, REAL_ACCOUNTS } from "../roles";
import { picturePath } from "../service/addresses";
import { textsOf } from "../language/texts";
import { MAX_IMAGES } from "../content/upload-calls";

export const MAX_PROMOTIONS = 100;
/** In characters as a reader counts them. */
export const MAX_COMMENT_LENGTH = 140;
const MAX_COMMENT_UNITS = 8 * MAX_COMMENT_LENGTH;

/** A member keeps these as they were when they joined. */
const terms = z.object({
  offer: offerSchema,
  wageringTimes: z._default(wageringTimes, 1),
  claimDays: z._default(claimDays, 7),
  /** How long an earned reward waits before it can be claimed. */
  holdHours: z._default(z.int().check(z.gte(0), z.lte(720)), 0),
});
export type PromotionTerms = z.output<typeof terms>;

const moment = z.optional(z.iso.datetime({ offset: true }));
const facts = {
  category: promotionCategory,
  url: z.optional(picturePath),
  startsAt: moment,
  endsAt: moment,
  ...terms.shape,
};

/** `content` is HTML, which the page sanitises. */
const wording = z.object({ title: text(80), summary: text(200), content: prose(5_000) });

const draft = { texts: textsOf(wording), ...facts, enabled: z._default(z.boolean(), true) };
export type PromotionDraft = z.output<z.ZodMiniObject<typeof draft>>;

const promotion = z.object({
  id,
  ...wording.shape,
  ...facts,
  /** For someone who has not taken part. */
  status: z.enum(["comingSoon", "join", "close"]),
});
export type Promotion = z.output<typeof promotion>;

/** Lists the promotions, newest first. One that has ended stays listed for a week. */
export const getPromotions = defineCall({
  method: "GET",
  path: "/wps/v2/promotions",
  access: ANYONE,
  module: "promotions",
  content: "promotions",
  request: z.object({ language: readerLanguage }),
  response: z.object({ promotions: z.array(promotion) }),
});

const activity = z.object({
  promotionId: id,
  status: activityStatus,
  terms: z.optional(terms),
  /** The valid bet toward the target, or toward the wagering once the reward is claimed. */
  progress: z.optional(z.object({ done: total, required: total })),
  rewardId: z.optional(id),
  /** Why an application was rejected. */
  reason: z.optional(z.string()),
});
export type Activity = z.output<typeof activity>;

const forMembers = { access: REAL_ACCOUNTS, module: "promotions" } as const;

/**
 * Gives the caller's `status` in each listed promotion:
 *
 * - `comingSoon`: it has not started.
 * - `join`: they can take part.
 * - `joined`: they have joined, and a deposit or a first bet is awaited.
 * - `process`: they are staking toward the target, or wagering its reward.
 * - `applying`: an operator has yet to decide.
 * - `rejected`: they may apply again.
 * - `issued`: the reward is on hold.
 * - `claim`: the reward can be claimed.
 * - `claimed`: nothing is left to do.
 * - `givenUp`: they gave its bonus up.
 * - `close`: it has ended, the reward expired or was forfeited, or the account is too old.
 *
 * An open page reloads this after a reward's event, an operator's edit, and when a promotion
 * starts, ends or begins another day or week. An account that grows too old for an offer shows only
 * with the next of these.
 */
export const getActivities = defineCall({
  ...forMembers,
  method: "GET",
  path: "/wps/v2/activities",
  content: "promotions",
  staleOn: [...REWARD_EVENTS, "play"],
  request: nothing,
  response: z.object({ activities: z.array(activity) }),
});

/**
 * Joins a promotion. The member keeps the terms on which they joined, whatever is then changed or
 * disabled.
 */
export const joinPromotion = defineCall({
  ...forMembers,
  method: "POST",
  path: "/wps/v2/promotions/:id/join",
  request: z.object({ id }),
  response: nothing,
});

/** Applies for a promotion of the kind `application`, with a comment and up to three uploads. */
export const applyForPromotion = defineCall({
  ...forMembers,
  method: "POST",
  path: "/wps/v2/promotions/:id/apply",
  rateLimit: 10,
  changes: ["queues"],
  request: z.object({
    id,
    comment: text(MAX_COMMENT_UNITS).check(
      z.refine(
        (comment) => lengthOf(comment) <= MAX_COMMENT_LENGTH,
        `must be at most ${MAX_COMMENT_LENGTH} characters`,
      ),
    ),
    uploadIds: z._default(z.array(id).check(z.maxLength(MAX_IMAGES)), []),
  }),
  response: nothing,
});

/**
 * Lists the members whom the caller invited. `promotion` is null while no referral promotion is
 * running.
 */
export const getReferral = defineCall({
  ...forMembers,
  method: "GET",
  path: "/wps/v2/referral",
  content: "promotions",
  staleOn: [...REWARD_EVENTS, "referrals"],
  request: z.object({ language: readerLanguage, ...paging(10, 100) }),
  response: z.object({
    promotion: z.nullable(promotion),
    totals: z.object({ invited: count, rewarded: count, claimed: total }),
    content: z.array(
      z.object({
        id,
        /** Masked. */
        name: z.string(),
        at: time,
        /** No more than the promotion asks for. Null if they registered before it began. */
        validBet: z.nullable(total),
        rewarded: z.boolean(),
      }),
    ),
    totalPages: count,
  }),
});

const PROMOTIONS = { path: "/ops/promotions", access: OPERATOR } as const;

/** Lists all promotions. */
export const listPromotions = defineCall({
  ...PROMOTIONS,
  permission: "basic",
  method: "GET",
  request: z.object(paging(100, 100)),
  response: z.object({ content: z.array(z.object({ id, ...draft })), totalPages: count }),
});

/**
 * Adds a promotion. At most 100 can be enabled, and the page writes the terms from the figures.
 * `offer.kind` says when its reward is granted:
 *
 * - `registration`: on joining or, with a `requiredField`, when an operator approves that profile
 *   detail.
 * - `deposit`: with the next deposit that is large enough. One deposit earns one bonus, from the
 *   promotion joined first.
 * - `play`: when `validBet` has been staked since joining.
 * - `application`: when an operator approves the member's application.
 * - `referral`: to the inviter, when a member who registered since it began has staked `validBet`.
 *   The newest such promotion applies.
 */
export const createPromotion = defineCall({
  ...PROMOTIONS,
  permission: "manage",
  method: "POST",
  content: "promotions",
  request: z.object(draft),
  response: z.object({ id }),
});

/** Replaces a promotion, for those who join from now on. */
export const replacePromotion = defineCall({
  ...PROMOTIONS,
  method: "PUT",
  path: "/ops/promotions/:id",
  permission: "manage",
  content: "promotions",
  request: z.object({ id, ...draft }),
  response: z.object({ id }),
});

const applicationStatus = z.enum(["pending", "approved", "rejected"]);

/**
 * Lists applications for promotions, oldest first. One with a `field` is a required profile detail:
 * check that it is the member's own.
 */
export const listActivityApplications = defineCall({
  method: "GET",
  path: "/ops/activity-applications",
  access: OPERATOR,
  permission: "readBooks",
  personal: true,
  staleOn: ["queues"],
  request: z.object({ status: z._default(applicationStatus, "pending"), ...paging(20, 100) }),
  response: z.object({
    content: z.array(
      z.object({
        id,
        memberId: id,
        username: z.string(),
        promotion: z.string(),
        /** The profile field whose value `comment` is, for a promotion that requires one. */
        field: z.optional(z.nullable(z.enum(PROFILE_FIELDS))),
        comment: z.string(),
        uploadIds: z.array(id),
        status: applicationStatus,
        reason: z.nullable(z.string()),
        createdAt: time,
      }),
    ),
    totalPages: count,
  }),
});

const decision = {
  method: "POST",
  access: OPERATOR,
  response: z.object({ status: applicationStatus }),
} as const;

/**
 * Approves an application, which grants its reward. Each value of a required detail can be approved
 * once, whatever its case and punctuation.
 */
export const approveActivity = defineCall({
  ...decision,
  path: "/ops/activity-applications/:id/approve",
  permission: "moveMoney",
  request: z.object({ id }),
});

/** Rejects an application. The member may apply again. */
export const rejectActivity = defineCall({
  ...decision,
  path: "/ops/activity-applications/:id/reject",
  permission: "moveMoney",
  request: z.object({ id, reason: text(200) }),
});
