import * as z from "zod/mini";
import { count, id, queryInt, time } from "../fields";
import { defineReport, total } from "../report";
import { AGENTS, REAL_ACCOUNTS } from "../roles";
import { ALL_DAYS } from "../records/calls";

/**
 * Divides the caller's pay among the direct downlines of `parentId`, each with everyone below them.
 *
 * A salary is divided in proportion to what each member's stakes earned, and a dividend in
 * proportion to net loss, so a branch that won has a negative part. A lower agent's share is taken
 * from that agent's team in the same proportions. The parts add up to the pay exactly.
 *
 * The row with `isRest` is the parent's own play. At the top level it is pay that has not been
 * traced: a job traces each statement just after it is paid, and cannot trace an old one whose
 * five-minute totals were already pruned.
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
 * Compares salary over up to 31 days with as many days before, up to the same time of day. One day
 * is given by the hour, and a longer range by the day. Dividends are left out.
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

/**
 * Explains the `difference` of `/wps/v2/salary/steps`, in parts that add up to it:
 *
 * - `volume`: the change in a branch's stakes, at the earlier period's average rate.
 * - `tier`: the new stakes on the old terms, less the same stakes at that average rate.
 * - `rate`: the new stakes on the new terms, less the same stakes on the old.
 * - `agents`: the change in what went to contracted agents below.
 * - `upline`: the change in what was cut to fit the upline's gross.
 * - `contract`: all pay for times at which only one of the two periods had the contract.
 * - `rounding`: the minor units that remain.
 */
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

/**
 * Lists team members with no valid bet for `days` days, with their valid bet in the 30 days up to
 * their last one. `group=never` lists those who never played. The date range is ignored.
 *
 * It leaves out anyone who is excluded or has not played since an exclusion ended. It also leaves
 * out those who are locked, are under review or have set a limit, so that an agent cannot tell why
 * someone is missing.
 */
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
