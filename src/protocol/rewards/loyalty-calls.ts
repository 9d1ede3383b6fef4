import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { REWARD_EVENTS } from "../events";
import { ratePpm } from "../agents/contract-terms";
import { count, time } from "../fields";
import { readerLanguage } from "../language/languages";
import { amount } from "../money/money";
import { day, total } from "../report";
import { REAL_ACCOUNTS } from "../roles";

/** Gives the member's VIP rank, their valid bet and all ranks. */
export const getVip = defineCall({
  method: "GET",
  path: "/wps/v2/vip",
  access: REAL_ACCOUNTS,
  module: "vip",
  content: "settings",
  staleOn: [...REWARD_EVENTS, "play"],
  request: z.object({ language: readerLanguage }),
  response: z.object({
    rank: count,
    /** The valid bet since the account was opened. */
    validBet: total,
    ranks: z.array(
      z.object({
        rank: count,
        title: z.string(),
        minValidBet: amount,
        bonus: amount,
        rebateRatePpm: ratePpm,
        cashbackRatePpm: ratePpm,
      }),
    ),
  }),
});

/**
 * Gives the cash back that the current period would earn if it closed now. That is stakes, less
 * wins and bonuses that became cash, times the rate of the rank held at the period's end.
 */
export const getCashback = defineCall({
  method: "GET",
  path: "/wps/v2/cashback",
  access: REAL_ACCOUNTS,
  module: "cashback",
  content: "settings",
  staleOn: [...REWARD_EVENTS, "play"],
  request: nothing,
  response: z.object({
    endsAt: time,
    netLoss: total,
    ratePpm,
    amount,
    max: amount,
    /** What was taken off `amount`, because other rounds make up for the loss. */
    hedged: amount,
  }),
});

/**
 * Gives the rebate that can be claimed: the valid bet that has had none, times the rate of the rank
 * held at the claim.
 */
export const getRebate = defineCall({
  method: "GET",
  path: "/wps/v2/rebate",
  access: REAL_ACCOUNTS,
  module: "rebate",
  content: "settings",
  staleOn: [...REWARD_EVENTS, "play"],
  request: nothing,
  response: z.object({
    ratePpm,
    amount,
    min: amount,
    reachDays: count,
    /**
     * Newest first. `rebated` is the part of `validBet` that earlier claims covered, and `thinBet`
     * the stakes that are not in it because their game's edge is thin.
     */
    days: z.array(z.object({ id: day, validBet: total, thinBet: total, rebated: total })),
  }),
});

/** Claims the rebate, as cash with no wagering. */
export const claimRebate = defineCall({
  method: "POST",
  path: "/wps/v2/rebate",
  access: REAL_ACCOUNTS,
  module: "rebate",
  keyed: true,
  request: nothing,
  response: z.object({ amount }),
});
