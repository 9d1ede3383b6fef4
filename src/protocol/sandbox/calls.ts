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

/** Signs in as one of the accounts that `getDemo` lists, and as no other. */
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

/** Knowing a deposit's random id is what entitles a payer to see and pay it. */
export const getPayment = defineCall({
  method: "GET",
  path: "/sandbox/payments/:depositId",
  access: ANYONE,
  request: z.object({ depositId: id }),
  response: payment,
});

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

/** A POST, so that the game token stays out of addresses and logs. A token has one table. */
export const openTable = defineCall({
  method: "POST",
  path: "/sandbox/games/table",
  access: ANYONE,
  request: z.object({ gameToken: id }),
  response: table,
});

export const openTrial = defineCall({
  method: "POST",
  path: "/sandbox/games/trial",
  access: ANYONE,
  rateLimit: 300,
  request: z.object({ gameCode: id }),
  response: table,
});

/** Takes the stake and pays nothing yet. The same request again gets the same round. */
export const playRound = defineCall({
  method: "POST",
  path: "/sandbox/games/play",
  access: ANYONE,
  rateLimit: 3_000,
  request: z.object({ tableId: id, nonce, clientSeed, stake: stakeAmount, bet: betSchema }),
  response: z.object({ round: roundSchema, balance: count, next: commitmentSchema }),
});

/** Says that the player has seen the result, which is then paid. It is safe to repeat. */
export const finishRound = defineCall({
  method: "POST",
  path: "/sandbox/games/finish",
  access: ANYONE,
  request: z.object({ tableId: id, nonce }),
  response: z.object({ balance: count }),
});
