import * as z from "zod/mini";
import { count, id, queryInt, time } from "../fields";
import { defineReport, total } from "../report";
import { AGENTS, REAL_ACCOUNTS } from "../roles";
import { ALL_DAYS } from "../records/calls";

/**
 * The caller's pay by direct downline of `parentId`, each with all below them. The row that `isRest`
 * is the parent's own play or, at the top, pay that has not been traced to a branch.
 */
export const getEarnings = defineReport({
  path: "/wps/v2/team/earnings",
  access: AGENTS,
  staleOn: ["earnings"],
  filters: { parentId: z.optional(id) },
  row: {
    name: z.string(),
    isRest: z.boolean(),
    hasTeam: z.boolean(),
    salary: total,
    dividend: total,
    earned: total,
  },
  sorts: ["name", "salary", "dividend", "earned"],
  totals: { salary: total, dividend: total, earned: total },
});

/** A longer range is cut to its last days. */
export const MAX_COMPARED_DAYS = 31;

/**
 * Salary beside that of as many days before, up to the same time of day. One day comes by the hour,
 * and more by the day.
 */
export const getSalarySteps = defineReport({
  path: "/wps/v2/salary/steps",
  access: REAL_ACCOUNTS,
  staleOn: ["salary.settled", "earnings", "clock"],
  filters: {},
  row: { end: time, paid: total, before: total, difference: total },
  sorts: ["paid", "before", "difference"],
  totals: { paid: total, before: total, difference: total },
  maxPageSize: ALL_DAYS,
});

const causes = {
  /** The team staked more or less, at the earlier rates. One row for each branch. */
  volume: total,
  /** It reached higher or lower tiers. */
  tier: total,
  /** The contract's terms changed. */
  rate: total,
  /** A contract was held at this time in only one of the two periods. */
  contract: total,
  /** More or less went to the caller's agents. */
  agents: total,
  /** More or less was cut to fit the upline's gross. */
  upline: total,
  rounding: total,
};
export type SalaryCause = keyof typeof causes;
export const SALARY_CAUSES = Object.keys(causes) as SalaryCause[];

/** The `difference` of the same range's steps, split into parts that add up to it. */
export const getSalaryCauses = defineReport({
  path: "/wps/v2/salary/causes",
  access: REAL_ACCOUNTS,
  staleOn: ["earnings", "clock"],
  filters: {},
  row: { cause: z.enum(SALARY_CAUSES), branch: z.nullable(z.string()), amount: total },
  sorts: ["amount"],
  totals: { ...causes, difference: total },
});

/** What a lapsed player used to play is their valid bet over so many days, up to their last. */
export const USUAL_PLAY_DAYS = 30;
export const QUIET_GROUPS = ["lapsed", "never"] as const;

/** Those with no valid bet for `days` days who may be invited back. It takes no notice of dates. */
export const getQuietPlayers = defineReport({
  path: "/wps/v2/team/quiet",
  access: AGENTS,
  staleOn: ["team"],
  filters: {
    group: z._default(z.enum(QUIET_GROUPS), "lapsed"),
    days: z._default(queryInt(1, 3650), 3),
  },
  row: {
    name: z.string(),
    upline: z.string(),
    joinedAt: time,
    lastBetAt: z.nullable(time),
    usualBet: total,
    daysPlayed: count,
  },
  sorts: ["name", "joinedAt", "lastBetAt", "usualBet", "daysPlayed"],
  totals: { members: count, usualBet: total },
});
