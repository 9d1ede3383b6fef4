import * as z from "zod/mini";
import { defineCall } from "../call";
import { REWARD_EVENTS } from "../events";
import { count, id, text, time } from "../fields";
import { readerLanguage } from "../language/languages";
import { amount } from "../money/money";
import {
  bonusOutcome,
  claimDays,
  oddsSchema,
  prizeSchema,
  rewardForm,
  rewardSource,
  rewardStatus,
  wageringTimes,
} from "./prizes";
import { defineReport, total } from "../report";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";
import { textsOf } from "../language/texts";

/** How many rewards the reward centre lists at once: those that expire first. */
export const MAX_LISTED_REWARDS = 100;

const described = {
  source: rewardSource,
  /** Null where the source says it all. */
  title: z.nullable(z.string()),
  form: rewardForm,
  status: rewardStatus,
  /** Null for a ticket that has not been opened. */
  amount: z.nullable(amount),
  wageringTimes,
};

const reward = z.object({
  id,
  ...described,
  odds: z.nullable(oddsSchema),
  /** What has yet to be staked of the deposit that earned it. Withdrawing that forfeits it. */
  unplayedDeposit: count,
  opensAt: time,
  expiresAt: time,
});
export type Reward = z.output<typeof reward>;

/** A bonus that is being wagered. Several are wagered one after another. */
const wagering = z.object({
  id,
  source: rewardSource,
  title: z.nullable(z.string()),
  amount,
  required: total,
  wagered: total,
  /** Its bonus money now, in all wallets, and what it has staked in open rounds. */
  balance: total,
  inPlay: total,
  /** A game type that is not named counts in full, and null is no limit. */
  weights: z.record(z.string(), count),
  maxStake: z.nullable(amount),
  expiresAt: z.nullable(time),
});
export type Wagering = z.output<typeof wagering>;

/** Lists the 100 unclaimed rewards that expire first, and the bonuses that are being wagered. */
export const getRewards = defineCall({
  method: "GET",
  path: "/wps/v2/rewards",
  access: REAL_ACCOUNTS,
  staleOn: [...REWARD_EVENTS, "wallet.changed", "play"],
  request: z.object({ language: readerLanguage }),
  /** `cash` is the member's own money in all wallets. */
  response: z.object({ waiting: z.array(reward), wagering: z.array(wagering), cash: total }),
});

const onReward = {
  method: "POST",
  access: REAL_ACCOUNTS,
  request: z.object({ id }),
  response: z.object({ amount }),
} as const;

/** Claims a reward, which credits it. */
export const claimReward = defineCall({ ...onReward, path: "/wps/v2/rewards/:id/claim" });

/**
 * Draws a prize ticket's prize and pays nothing yet, so that the balance cannot reveal it before
 * the animation ends. The prize is an HMAC of the ticket's id under a server key, so no retry can
 * draw another.
 */
export const openTicket = defineCall({
  ...onReward,
  path: "/wps/v2/rewards/:id/open",
  module: "tickets",
});

/** Pays a prize ticket's prize, and draws it first if the ticket has not been opened. */
export const claimTicket = defineCall({
  ...onReward,
  path: "/wps/relay/MCS2_claimRafflePromotion",
  module: "tickets",
});

/**
 * Gives a bonus up, which a member can do at any time. `amount` is the bonus money that was
 * removed.
 */
export const giveUpReward = defineCall({ ...onReward, path: "/wps/v2/rewards/:id/give-up" });

/** Lists all of the member's rewards. */
export const getBonusRecord = defineReport({
  path: "/wps/v2/records/bonuses",
  access: REAL_ACCOUNTS,
  // What an open round later pays to a bonus that has ended is removed too.
  staleOn: ["reward.updated", "bonus.ended", "wallet.changed"],
  filters: { source: z.optional(rewardSource), status: z.optional(rewardStatus) },
  /** `outcome` is null unless a bonus has ended, and `returned` unless it was removed. */
  row: { ...described, outcome: z.nullable(bonusOutcome), returned: z.nullable(count) },
  sorts: [],
  totals: { claimed: total, waiting: total, returned: total },
});

/** Grants a member a reward as a gift. */
export const giveReward = defineCall({
  method: "POST",
  path: "/ops/rewards",
  access: OPERATOR,
  permission: "moveMoney",
  keyed: true,
  request: z.object({
    memberId: id,
    texts: z.optional(textsOf(z.object({ title: text(80) }))),
    prize: prizeSchema,
    wageringTimes: z._default(wageringTimes, 1),
    claimDays: z._default(claimDays, 7),
  }),
  response: z.object({ id }),
});
