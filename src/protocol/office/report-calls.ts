import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, time } from "../fields";
import { languageCode } from "../language/languages";
import { ALL_DAYS } from "../records/calls";
import { day, defineReport, total } from "../report";
import { OPERATOR } from "../roles";

const books = { access: OPERATOR, permission: "readBooks", staleOn: ["books"] } as const;

export const FINANCE_FIGURES = [
  "deposits",
  "withdrawals",
  "stakes",
  "wins",
  "bonuses",
  "agentPay",
  "netRevenue",
  "other",
] as const;
export const OWED_FIGURES = ["cash", "bonus", "held", "openStakes"] as const;

const totalsOf = <Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name, total])) as Record<Name, typeof total>;

/**
 * Gives the books of all real accounts by day, up to 36 months back. It reads every ledger entry of
 * its range, so a long range on a busy site is slow.
 *
 * - `deposits` is net of refunds and chargebacks.
 * - A stake counts when it is placed, and a withdrawal when it is paid.
 * - `bonuses` is claimed rewards and converted points, less bonus money that was removed.
 * - `netRevenue` is stakes less wins, bonuses and `agentPay`.
 * - `other` is adjustments, debts and the points mall.
 *
 * So `deposits - withdrawals - netRevenue + other` is the change in what members have in `cash`,
 * `bonus` and `held`.
 */
export const getFinance = defineReport({
  ...books,
  path: "/ops/reports/finance",
  filters: {},
  row: { day, ...totalsOf(FINANCE_FIGURES) },
  sorts: FINANCE_FIGURES,
  totals: totalsOf(FINANCE_FIGURES),
  maxPageSize: ALL_DAYS,
});

/**
 * Gives what members are owed now. No amount is in two of the figures. Unclaimed rewards, points
 * and agents' unsettled pay are not counted.
 */
export const getLiability = defineCall({
  ...books,
  method: "GET",
  path: "/ops/reports/liability",
  heavy: true,
  request: z.object({
    format: z.optional(z.enum(["json", "csv"])),
    /** Of a CSV file's headings. */
    language: z.optional(languageCode),
  }),
  response: z.object({ ...totalsOf(OWED_FIGURES), total, asOf: time }),
});

const played = { rounds: count, stakes: total, wins: total };

/**
 * Compares each game's actual return to player with the stated one, over the rounds that settled in
 * the range, up to 36 months back. `at` is the last round's time.
 */
export const getGameReturns = defineReport({
  ...books,
  path: "/ops/reports/games",
  filters: {},
  row: {
    name: z.string(),
    vendor: z.string(),
    ...played,
    /** Wins for each million staked. Null where nothing was. */
    actualPpm: z.nullable(z.number()),
    /** What the catalogue says now. */
    statedPpm: z.nullable(z.number()),
  },
  sorts: ["rounds", "stakes", "wins", "actualPpm"],
  totals: played,
});
