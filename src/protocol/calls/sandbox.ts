import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { diceChance, MAX_STAKE } from "../dice";
import { count, id, time, username } from "../fields";
import { walletSchema } from "../member-state";
import { amount, currencyCode } from "../money";
import { ANYONE, OPERATOR } from "../roles";
import { depositStatus } from "./cashier";
import { signedIn } from "./session";

const MAX_ADVANCE_MS = 400 * 24 * 60 * 60 * 1000;

export const advanceClock = defineCall({
  method: "POST",
  path: "/sandbox/clock",
  access: OPERATOR,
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
  response: signedIn,
});

const payment = z.object({ amount, currency: currencyCode, status: depositStatus });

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

/** A POST, so that the game token stays out of addresses and logs. */
export const openTable = defineCall({
  method: "POST",
  path: "/sandbox/dice/table",
  access: ANYONE,
  request: z.object({ gameToken: id }),
  response: z.object({ gameName: z.string(), iconUrl: z.string(), wallet: walletSchema }),
});

export const rollDice = defineCall({
  method: "POST",
  path: "/sandbox/dice/roll",
  access: ANYONE,
  request: z.object({
    gameToken: id,
    stake: amount.check(z.gte(1), z.lte(MAX_STAKE)),
    chance: diceChance,
  }),
  response: z.object({ roll: count, payout: amount, wallet: walletSchema }),
});
