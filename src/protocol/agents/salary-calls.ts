import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { CONTRACT_EVENTS } from "../events";
import { arithmeticSchema, termsFields } from "./contract-terms";
import { count, id, time } from "../fields";
import { contractKind } from "../live/member-state";
import { defineReport, total } from "../report";
import { REAL_ACCOUNTS } from "../roles";
import { accrualSchema } from "./team-topic";
import { namedMember } from "./contract-calls";
import { teamBetRow } from "./team-calls";

/**
 * Gives what a contract would pay if its period closed now. The payment uses the same calculation.
 */
export const getAccrual = defineCall({
  method: "GET",
  path: "/wps/v2/salary/accrued",
  heavy: true,
  access: REAL_ACCOUNTS,
  staleOn: [...CONTRACT_EVENTS, "salary.settled", "team"],
  request: z.object({ kind: contractKind }),
  response: z.object({ accrual: z.nullable(accrualSchema) }),
});

/** Lists the kinds of contract that earn now. A terminated one earns until its period ends. */
export const getEarningKinds = defineCall({
  method: "GET",
  path: "/wps/v2/salary/kinds",
  access: REAL_ACCOUNTS,
  staleOn: [...CONTRACT_EVENTS, "salary.settled"],
  request: nothing,
  response: z.object({ kinds: z.array(contractKind) }),
});

/**
 * Lists the caller's statements: one for each period in which the team played. `at` is the period's
 * start.
 */
export const getStatements = defineReport({
  path: "/wps/v2/statements",
  access: REAL_ACCOUNTS,
  // A statement that pays nothing logs no event.
  staleOn: ["salary.settled", "earnings"],
  filters: {
    kind: z.optional(contractKind),
    /** Over more than one day, gives one row for each day and kind. */
    fold: z.optional(z.literal("day")),
  },
  row: {
    /** How many it adds up. `id` is one of theirs, and `activeMembers` the most of any. */
    statements: count,
    kind: contractKind,
    periodEnd: time,
    validBet: total,
    netLoss: total,
    activeMembers: count,
    gross: total,
    amount: total,
  },
  sorts: ["validBet", "gross", "amount"],
  totals: { amount: total, realtime: total, hourly: total, daily: total, dividend: total },
});

const statement = z.extend(arithmeticSchema, {
  id,
  kind: contractKind,
  ...termsFields,
  periodStart: time,
  periodEnd: time,
  /** Null when there is nothing to pay, or the payment is still on its way. */
  paidAt: z.nullable(time),
  /** What each contracted agent directly below was allowed. */
  shares: z.array(z.extend(namedMember, { amount: total })),
});
export type Statement = z.output<typeof statement>;

/** Gives one statement with its arithmetic. */
export const getStatement = defineCall({
  method: "GET",
  path: "/wps/v2/statements/:id",
  access: REAL_ACCOUNTS,
  request: z.object({ id }),
  response: statement,
});

/**
 * Lists the rounds behind a statement, and any resettlement made in its period. `counted` is the
 * part of the stake that is in its `validBet`.
 */
export const getStatementBets = defineReport({
  path: "/wps/v2/statements/:id/bets",
  access: REAL_ACCOUNTS,
  filters: { id },
  row: { ...teamBetRow, counted: total },
  sorts: ["stake", "payout", "counted"],
  totals: { counted: total },
});

/** Moves a demo's clock, for everyone, to the end of the five-minute period, and settles it. */
export const skipToSettlement = defineCall({
  method: "POST",
  path: "/sandbox/demo/next-settlement",
  heavy: true,
  access: REAL_ACCOUNTS,
  rateLimit: 60,
  request: nothing,
  response: z.object({ now: time }),
});
