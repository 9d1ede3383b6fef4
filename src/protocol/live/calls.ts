import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, idempotencyKey, queryInt, text } from "../fields";
import { batchSchema, snapshotSchema } from "./socket";
import { badgesSchema, contractSchema, versioned, walletSchema } from "./member-state";
import { REAL_ACCOUNTS, SIGNED_IN } from "../roles";

/** Gives the wallet and badges, with the cursor from which to follow the event log. */
export const getSnapshot = defineCall({
  method: "GET",
  path: "/wps/v2/live/snapshot",
  access: SIGNED_IN,
  request: nothing,
  response: snapshotSchema,
});

/**
 * Gives the events past a cursor, as the socket's `events` message does. A cursor that cannot be
 * continued gets 410 `resync_required`.
 */
export const getEvents = defineCall({
  method: "GET",
  path: "/wps/v2/live/events",
  access: SIGNED_IN,
  request: z.object({ epoch: id, after: queryInt(0, Number.MAX_SAFE_INTEGER) }),
  response: batchSchema,
});

/** Gives the member's wallet. */
export const getBalance = defineCall({
  method: "GET",
  path: "/wps/v2/wallets/balance",
  access: SIGNED_IN,
  request: nothing,
  response: walletSchema,
});

/** Gives the badges, with the unread messages as `count`. */
export const getUnreadCount = defineCall({
  method: "GET",
  path: "/wps/relay/CSP_unreadCount",
  access: REAL_ACCOUNTS,
  request: nothing,
  response: z.extend(badgesSchema, { count }),
});

/**
 * Lists the offers that await the member's answer and the contracts that they hold, as of event
 * `version`.
 */
export const getContracts = defineCall({
  method: "GET",
  path: "/wps/member/info/funds/consolidated",
  access: REAL_ACCOUNTS,
  feature: "AGENTPOLICY3",
  request: nothing,
  response: z.object({
    contracts: z.array(contractSchema),
    // The id of the open offer of each kind, where there is one.
    realtimesalreqtype: z.nullish(id),
    contracthoursalreq: z.nullish(id),
    dailysalreqtype: z.nullish(id),
    divtypereq: z.nullish(id),
    ...versioned,
  }),
});

/**
 * Says what became of a call whose reply was lost. `call` is its method and declared path, such as
 * `POST /wps/v2/deposits`, and `key` is its idempotency key.
 */
export const getOutcome = defineCall({
  method: "GET",
  path: "/wps/v2/outcomes",
  access: SIGNED_IN,
  request: z.object({ call: text(200), key: idempotencyKey }),
  response: z.object({ committed: z.boolean(), result: z.optional(z.unknown()) }),
});

/** Says what became of an operator's call whose reply was lost. */
export const getOperatorOutcome = defineCall({
  ...getOutcome,
  path: "/ops/outcomes",
  access: ["operator"],
  permission: "basic",
});
