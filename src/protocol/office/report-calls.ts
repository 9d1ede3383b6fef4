import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, time } from "../fields";
import { languageCode } from "../language/languages";
import { ALL_DAYS } from "../records/calls";
import { day, defineReport, total } from "../report";
import { OPERATOR } from "../roles";

const books = { access: OPERATOR, permission: "readBooks", staleOn: ["books"] } as const;
/** `language` is that of a CSV file's headings. */
const filters = { language: z.optional(languageCode) };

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

/** The ledger of all real accounts, by day. */
export const getFinance = defineReport({
  ...books,
  path: "/ops/reports/finance",
  filters,
  row: { day, ...totalsOf(FINANCE_FIGURES) },
  sorts: FINANCE_FIGURES,
  totals: totalsOf(FINANCE_FIGURES),
  maxPageSize: ALL_DAYS,
});

/** What members are owed now. No amount is in two of the figures. */
export const getLiability = defineCall({
  ...books,
  method: "GET",
  path: "/ops/reports/liability",
  heavy: true,
  request: z.object({ ...filters, format: z.optional(z.enum(["json", "csv"])) }),
  response: z.object({ ...totalsOf(OWED_FIGURES), total, asOf: time }),
});

const played = { rounds: count, stakes: total, wins: total };

/** Each game's rounds that settled in the range. `at` is the last one's time. */
export const getGameReturns = defineReport({
  ...books,
  path: "/ops/reports/games",
  filters,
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
