import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, idempotencyKey, queryInt, text } from "../fields";
import { batchSchema, snapshotSchema } from "./socket";
import { badgesSchema, contractSchema, versioned, walletSchema } from "./member-state";
import { REAL_ACCOUNTS, SIGNED_IN } from "../roles";

export const getSnapshot = defineCall({
  method: "GET",
  path: "/wps/v2/live/snapshot",
  access: SIGNED_IN,
  request: nothing,
  response: snapshotSchema,
});

export const getEvents = defineCall({
  method: "GET",
  path: "/wps/v2/live/events",
  access: SIGNED_IN,
  request: z.object({ epoch: id, after: queryInt(0, Number.MAX_SAFE_INTEGER) }),
  response: batchSchema,
});

export const getBalance = defineCall({
  method: "GET",
  path: "/wps/v2/wallets/balance",
  access: SIGNED_IN,
  request: nothing,
  response: walletSchema,
});

export const getUnreadCount = defineCall({
  method: "GET",
  path: "/wps/relay/CSP_unreadCount",
  access: REAL_ACCOUNTS,
  request: nothing,
  response: z.extend(badgesSchema, { count }),
});

/** The offers that await the member's answer and the contracts held, as of event `version`. */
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

/** What became of a keyed call whose reply was lost. `call` is its method and declared path. */
export const getOutcome = defineCall({
  method: "GET",
  path: "/wps/v2/outcomes",
  access: SIGNED_IN,
  request: z.object({ call: text(200), key: idempotencyKey }),
  response: z.object({ committed: z.boolean(), result: z.optional(z.unknown()) }),
});

export const getOperatorOutcome = defineCall({
  ...getOutcome,
  path: "/ops/outcomes",
  access: ["operator"],
  permission: "basic",
});
