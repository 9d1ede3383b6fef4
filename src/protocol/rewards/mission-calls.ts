import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { REWARD_EVENTS } from "../events";
import { GAME_TYPES } from "../games/catalogue";
import { count, id, text, time } from "../fields";
import { readerLanguage } from "../language/languages";
import { amount, positiveAmount } from "../money/money";
import { claimDays, prizeSchema, rewardStatus, wageringTimes } from "./prizes";
import { total } from "../report";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";
import { textsOf } from "../language/texts";

export const LEADERBOARD_SIZE = 20;

/** `validBet` adds up stakes, `rounds` counts rounds, and `wins` those that paid more than their stake. */
const goal = z.discriminatedUnion("metric", [
  z.object({ metric: z.literal("validBet"), amount: positiveAmount }),
  z.object({ metric: z.literal("rounds"), count: z.int().check(z.gte(1), z.lte(1_000_000)) }),
  z.object({ metric: z.literal("wins"), count: z.int().check(z.gte(1), z.lte(1_000_000)) }),
]);
export type Goal = z.output<typeof goal>;

export const targetOf = (wanted: Goal): number =>
  wanted.metric === "validBet" ? wanted.amount : wanted.count;

const wording = z.object({ title: text(80) });

const terms = {
  period: z.enum(["daily", "weekly", "monthly"]),
  goal,
  /** With none, every game counts. */
  gameType: z.optional(z.enum(GAME_TYPES)),
  /** A round with a lower stake does not count. */
  minStake: z._default(amount, 0),
  prize: prizeSchema,
  wageringTimes: z._default(wageringTimes, 1),
  claimDays: z._default(claimDays, 7),
};

const mission = z.object({
  id,
  ...wording.shape,
  ...terms,
  endsAt: time,
  /** It goes on past the goal, for the leaderboard. */
  progress: total,
  /** The prize, once the goal is reached. Its terms are then given in place of the mission's. */
  reward: z.nullable(z.object({ id, status: rewardStatus })),
});
export type Mission = z.output<typeof mission>;

/** Lists the missions, with the caller's progress in this period. An excluded member gets none. */
export const getMissions = defineCall({
  method: "GET",
  path: "/wps/relay/MCSFE_getMissionSummaryDetails",
  access: REAL_ACCOUNTS,
  module: "missions",
  content: "missions",
  staleOn: [...REWARD_EVENTS, "play"],
  request: z.object({ language: readerLanguage }),
  response: z.object({
    list: z.array(mission),
    /** Prizes still to claim that are not in the list, such as those of earlier periods. */
    earlierPrizes: count,
  }),
});

const place = z.object({ rank: count, name: z.string(), progress: total, isOwn: z.boolean() });

/**
 * Gives a mission's first 20 places in this period, and the caller's own, with names masked. A tie
 * goes to whoever got there first, and a place wins nothing. With no id, it gives the first
 * mission's.
 */
export const getLeaderboard = defineCall({
  method: "GET",
  path: "/wps/relay/MCSFE_getMissionLeaderboard",
  access: REAL_ACCOUNTS,
  module: "missions",
  staleOn: [...REWARD_EVENTS, "leaderboards"],
  request: z.object({ missionId: z.optional(id) }),
  response: z.object({ list: z.array(place), players: count }),
});

const draft = z.object({
  texts: textsOf(wording),
  ...terms,
  enabled: z._default(z.boolean(), true),
});
export type MissionDraft = z.output<typeof draft>;

/** Lists all missions. */
export const listMissions = defineCall({
  method: "GET",
  path: "/ops/missions",
  access: OPERATOR,
  permission: "basic",
  request: nothing,
  response: z.object({ content: z.array(z.extend(draft, { id })) }),
});

/**
 * Adds a mission: a goal for each day, week or month, which grants its reward once a period. Only
 * rounds played while it is enabled count, and at most 20 can be. Without `minStake`, the smallest
 * bets can finish a goal of rounds.
 */
export const createMission = defineCall({
  method: "POST",
  path: "/ops/missions",
  access: OPERATOR,
  permission: "manage",
  content: "missions",
  request: draft,
  response: z.object({ id }),
});

/**
 * Replaces a mission. Another `period` or `metric` restarts everyone's progress, and lets them win
 * again. A lowered goal is met at a member's next round that counts.
 */
export const replaceMission = defineCall({
  method: "PUT",
  path: "/ops/missions/:id",
  access: OPERATOR,
  permission: "manage",
  content: "missions",
  request: z.extend(draft, { id }),
  response: z.object({ id }),
});
