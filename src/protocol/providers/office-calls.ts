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

/**
 * Lists the providers, with when each of their functions last worked and why it last failed. `id`
 * is the provider's name.
 */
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

/**
 * Reads a provider's games into the catalogue now. This also happens at the first start and then
 * daily.
 *
 * - A new game can be played at once, and one that has left the list is hidden. An empty list
 *   counts as a failure.
 * - The operator's edits stay until the provider changes the same field, and a game that they hid
 *   stays hidden.
 * - A game that is invalid, or whose code another provider has, is left out and named in the
 *   server's log.
 * - Pages may load pictures from the 20 hosts that the provider's games use most.
 */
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

/**
 * Compares a provider's transactions of the last `hours` with the ledger now. This also happens
 * daily, for each hour since the last time, with ten minutes more at each end.
 */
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

/**
 * Lists where a provider's books and the ledger disagree: open entries oldest first, and resolved
 * ones newest first. Nothing in the list has been corrected. An entry whose books come to agree
 * resolves itself. Its `kind` is one of:
 *
 * - `transaction`: a bet or a win is on one side only, or has another amount.
 * - `payment`: money came for an unknown order, or in another currency.
 * - `payout`: a payout is unknown, has another amount, or ended otherwise than is on record.
 * - `refund`: the same of a refund, or a refund failed.
 * - `unconfirmed`: a payout or a refund has had no answer for an hour, or no outcome for a day.
 */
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
        /** `ours` or `theirs` is null where that side has no figure. */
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

/**
 * Takes a difference off the queue. It moves no money, so adjust the member's balance first if it
 * is wrong.
 */
export const resolveDifference = defineCall({
  ...deciding,
  path: "/ops/differences/:id/resolve",
  permission: "moveMoney",
  request: z.object({ id, reason }),
  response: z.object({ id }),
});

/** Lists the payouts and refunds that are under way, oldest first. */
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

/**
 * Ends a payout or a refund that its provider does not report on. Look it up in the provider's
 * dashboard first.
 *
 * If you call a payout failed that the provider had taken, another attempt is held back. Once the
 * provider says that it paid, `send` and `reject` answer `payout_in_doubt` until that difference is
 * resolved: record the payment with `pay`.
 */
export const settleOrder = defineCall({
  ...deciding,
  path: "/ops/provider-orders/:id/settle",
  permission: "moveMoney",
  request: z.object({ id, outcome: z.enum(["paid", "failed"]), reason }),
  response: nothing,
});
