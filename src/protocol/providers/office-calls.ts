import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { between, count, id, paging, text, time } from "../fields";
import { amount } from "../money/money";
import { total } from "../report";
import { OPERATOR } from "../roles";

const reading = { method: "GET", access: OPERATOR, staleOn: ["queues"] } as const;
const deciding = { method: "POST", access: OPERATOR } as const;
const reason = text(200);

/** The parts of a provider's module that the office names. */
export const ABILITIES = [
  "paymentUrl",
  "payouts",
  "refunds",
  "gameUrl",
  "listGames",
  "listTransactions",
  "checkIdentity",
] as const;

const activity = z.object({
  /** A function of its module, or `job:NAME`. */
  activity: z.string(),
  /** Whether it failed the last time. */
  isFailing: z.boolean(),
  workedAt: z.nullable(time),
  failedAt: z.nullable(time),
  problem: z.nullable(z.string()),
});

/** Those that this server has, each with its health. `id` is its name. */
export const listProviders = defineCall({
  ...reading,
  path: "/ops/providers",
  permission: "readBooks",
  request: nothing,
  response: z.object({
    content: z.array(
      z.object({
        id,
        abilities: z.array(z.enum(ABILITIES)),
        isFailing: z.boolean(),
        activities: z.array(activity),
        games: count,
        differences: count,
        /** What has been rounded off its wins. */
        roundedOff: total,
      }),
    ),
  }),
});

/** Reads its games into the catalogue now. */
export const syncGames = defineCall({
  ...deciding,
  path: "/ops/providers/:id/sync",
  permission: "manage",
  heavy: true,
  content: "catalogue",
  request: z.object({ id }),
  response: z.object({
    added: count,
    changed: count,
    skipped: count,
    /** Why the first 50 were skipped. */
    problems: z.array(z.string()),
  }),
});

/** Compares its transactions of the last `hours` with ours now. */
export const compareBooks = defineCall({
  ...deciding,
  path: "/ops/providers/:id/compare",
  permission: "moveMoney",
  heavy: true,
  request: z.object({ id, hours: z._default(between(1, 7 * 24), 24) }),
  response: z.object({ differences: count }),
});

/** `unconfirmed` is a payout or a refund whose outcome is overdue. */
const differenceKind = z.enum(["transaction", "payment", "payout", "refund", "unconfirmed"]);
export type DifferenceKind = z.output<typeof differenceKind>;

/** Open ones oldest first, and resolved ones newest first. */
export const listDifferences = defineCall({
  ...reading,
  path: "/ops/differences",
  permission: "readBooks",
  request: z.object({
    status: z._default(z.enum(["open", "resolved"]), "open"),
    ...paging(20, 100),
  }),
  response: z.object({
    content: z.array(
      z.object({
        id,
        at: time,
        provider: z.string(),
        kind: differenceKind,
        reference: z.string(),
        memberId: z.nullable(id),
        username: z.nullable(z.string()),
        /** Each is null where that side has no figure. */
        ours: z.nullable(total),
        theirs: z.nullable(total),
        note: z.nullable(z.string()),
        /** Null while it is open, and if the books came to agree by themselves. */
        resolution: z.nullable(z.string()),
      }),
    ),
    totalPages: count,
  }),
});

/** Takes it off the queue, and moves no money. */
export const resolveDifference = defineCall({
  ...deciding,
  path: "/ops/differences/:id/resolve",
  permission: "moveMoney",
  request: z.object({ id, reason }),
  response: z.object({ id }),
});

/** The payouts and refunds that are under way, oldest first. */
export const listOrders = defineCall({
  ...reading,
  path: "/ops/provider-orders",
  permission: "readBooks",
  request: z.object(paging(20, 100)),
  response: z.object({
    content: z.array(
      z.object({
        /** The provider has it as the order's reference. */
        id,
        at: time,
        kind: z.enum(["payout", "refund"]),
        provider: z.string(),
        memberId: id,
        username: z.string(),
        amount,
        /** Whether the provider has said that it has the order. */
        isAccepted: z.boolean(),
      }),
    ),
    totalPages: count,
  }),
});

/** Records what the provider's own dashboard says of an order that it does not report on. */
export const settleOrder = defineCall({
  ...deciding,
  path: "/ops/provider-orders/:id/settle",
  permission: "moveMoney",
  request: z.object({ id, outcome: z.enum(["paid", "failed"]), reason }),
  response: nothing,
});
