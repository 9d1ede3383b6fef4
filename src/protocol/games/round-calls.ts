import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, paging, text, time } from "../fields";
import { total } from "../report";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";

/**
 * Why play has no stake. A `free` round was awarded, a `feature` was earned in the game's last staked
 * round, and a `prize` is the provider's gift, such as a tournament's.
 */
export const stakeless = z.enum(["free", "feature", "prize"]);

/**
 * Counts the member's rounds of one game that have a stake and no result yet. The page shows them
 * as pending after the game is closed.
 */
export const getOpenRounds = defineCall({
  method: "GET",
  path: "/wps/v2/rounds/open",
  access: REAL_ACCOUNTS,
  staleOn: ["wallet.changed", "play"],
  unkept: true,
  request: z.object({ nodeId: id }),
  response: z.object({ rounds: count, stake: total }),
});

/**
 * Gives the provider's page that shows a round again, or null if it has none. `id` is that of a row
 * of the betting record with `hasReplay`.
 */
export const getReplay = defineCall({
  method: "GET",
  path: "/wps/v2/rounds/:id/replay",
  access: REAL_ACCOUNTS,
  unkept: true,
  rateLimit: 60,
  request: z.object({ id }),
  response: z.object({ url: z.nullable(z.string()) }),
});

/** Gives the provider's page that shows any member's round again. */
export const inspectReplay = defineCall({
  ...getReplay,
  path: "/ops/rounds/:id/replay",
  access: OPERATOR,
  permission: "readMembers",
});

/**
 * Lists rounds that have been open for longer than `openRoundHours`, oldest first. Ask the provider
 * what became of one before you end it.
 */
export const listStuckRounds = defineCall({
  method: "GET",
  path: "/ops/rounds/stuck",
  access: OPERATOR,
  permission: "readBooks",
  staleOn: ["queues"],
  request: z.object(paging(20, 100)),
  response: z.object({
    content: z.array(
      z.object({
        id,
        at: time,
        memberId: id,
        username: z.string(),
        provider: z.string(),
        /** The provider's id of the round. */
        roundId: z.string(),
        game: z.string(),
        stake: total,
        payout: total,
      }),
    ),
    totalPages: count,
  }),
});

const ending = {
  method: "POST",
  access: OPERATOR,
  request: z.object({ id, reason: text(200) }),
  response: nothing,
} as const;

/** Closes a stuck round with the wins that it has. A win that still comes is paid. */
export const closeStuckRound = defineCall({
  ...ending,
  permission: "moveMoney",
  path: "/ops/rounds/:id/close",
});

/** Gives back the bets of a stuck round that has won nothing. A win that still comes is refused. */
export const refundStuckRound = defineCall({
  ...ending,
  permission: "moveMoney",
  path: "/ops/rounds/:id/refund",
});
