import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { currencyCode, currencyDecimals } from "../money/currency";
import {
  betSchema,
  clientSeed,
  commitmentSchema,
  nonce,
  roundSchema,
  rulesSchema,
} from "./engines/round";
import { stakeAmount } from "./engines/stake";
import { count, id, time, username } from "../fields";
import { amount } from "../money/money";
import { ANYONE, OPERATOR } from "../roles";
import { depositStatus } from "../cashier/deposit-calls";
import { welcome } from "../accounts/session-calls";

const MAX_ADVANCE_MS = 400 * 24 * 60 * 60 * 1000;

/**
 * Moves business time forward, and answers after every job that fell due has run. It moves at most
 * 400 days a call and 100 years in all, and never back.
 */
export const advanceClock = defineCall({
  method: "POST",
  path: "/sandbox/clock",
  heavy: true,
  access: OPERATOR,
  permission: "manage",
  request: z.object({ advanceMs: count.check(z.lte(MAX_ADVANCE_MS)) }),
  response: z.object({ now: time }),
});

const demoAccount = z.object({
  username: z.string(),
  kind: z.enum(["player", "vip", "topAgent", "subAgent"]),
});
export type DemoAccount = z.output<typeof demoAccount>;

/** Lists the demo's accounts, with their public passwords. */
export const getDemo = defineCall({
  method: "GET",
  path: "/sandbox/demo",
  access: ANYONE,
  request: nothing,
  response: z.object({
    accounts: z.array(demoAccount),
    password: z.string(),
    paymentPassword: z.string(),
  }),
});

/** Logs in as one of the accounts that `/sandbox/demo` lists. */
export const loginAsDemo = defineCall({
  method: "POST",
  path: "/sandbox/demo/login",
  access: ANYONE,
  rateLimit: 300,
  request: z.object({ username }),
  response: welcome,
});

const payment = z.object({
  amount,
  currency: currencyCode,
  currencyDecimals,
  status: depositStatus,
});

/**
 * Gives what the sandbox's payment page shows. Anyone who knows the deposit's random id may see and
 * pay it.
 */
export const getPayment = defineCall({
  method: "GET",
  path: "/sandbox/payments/:depositId",
  access: ANYONE,
  request: z.object({ depositId: id }),
  response: payment,
});

/** Pays or fails a sandbox deposit, through the same signed hook that a real provider would use. */
export const finishPayment = defineCall({
  method: "POST",
  path: "/sandbox/payments/:depositId",
  access: ANYONE,
  request: z.object({ depositId: id, status: z.enum(["paid", "failed"]) }),
  response: payment,
});

/** Knowing a table's random id is what entitles a player to play at it. */
const table = z.object({
  tableId: id,
  game: z.object({
    name: z.string(),
    nameTh: z.string(),
    iconUrl: z.string(),
    minBet: stakeAmount,
    rules: rulesSchema,
  }),
  /** The balance is then pretend credit. */
  isTrial: z.boolean(),
  balance: count,
  currency: currencyCode,
  currencyDecimals,
  next: commitmentSchema,
  /** The latest rounds, newest first. */
  rounds: z.array(roundSchema),
});
export type Table = z.output<typeof table>;

export const ROUNDS_SHOWN = 20;

/**
 * Opens a game token's table, and pays any round left unfinished. It is a POST so that the token
 * stays out of addresses and logs. A table that is idle for a day is deleted with its rounds.
 */
export const openTable = defineCall({
  method: "POST",
  path: "/sandbox/games/table",
  access: ANYONE,
  request: z.object({ gameToken: id }),
  response: table,
});

/**
 * Opens a table with 10,000.00 of pretend credit. It sends no hooks, and touches no wallet, ledger
 * or winner board.
 */
export const openTrial = defineCall({
  method: "POST",
  path: "/sandbox/games/trial",
  access: ANYONE,
  rateLimit: 300,
  request: z.object({ gameCode: id }),
  response: table,
});

/**
 * Records a round's result, sends the bet hook and reveals the result. It pays nothing yet.
 * Repeating the request gives the same round.
 */
export const playRound = defineCall({
  method: "POST",
  path: "/sandbox/games/play",
  access: ANYONE,
  rateLimit: 3_000,
  request: z.object({ tableId: id, nonce, clientSeed, stake: stakeAmount, bet: betSchema }),
  response: z.object({ round: roundSchema, balance: count, next: commitmentSchema }),
});

/**
 * Sends the win hook. The page calls it when its animation has ended, so that the balance never
 * reveals a win early. It is safe to repeat. After 20 s a job pays an unfinished round, or rolls it
 * back if its bet never arrived.
 */
export const finishRound = defineCall({
  method: "POST",
  path: "/sandbox/games/finish",
  access: ANYONE,
  request: z.object({ tableId: id, nonce }),
  response: z.object({ balance: count }),
});
