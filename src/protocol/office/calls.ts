import * as z from "zod/mini";
import { askedAmount } from "../cashier/asked-amount";
import { defineCall, nothing } from "../call";
import { gameType } from "../games/catalogue";
import { count, id, paging, text, time } from "../fields";
import { walletSchema } from "../live/member-state";
import { amount } from "../money/money";
import { MEMBER_ROLES, OPERATOR } from "../roles";
import { settingsSchema } from "../settings";
import { depositStatus } from "../cashier/deposit-calls";
import { contractPage, contractFilters } from "../agents/contract-calls";
import { getBets, getTransactions } from "../records/calls";

const reading = { method: "GET", access: OPERATOR } as const;
const deciding = { method: "POST", access: OPERATOR } as const;

/** Gives all settings. */
export const getSettings = defineCall({
  ...reading,
  path: "/ops/settings",
  permission: "readBooks",
  unkept: true,
  request: nothing,
  response: settingsSchema,
});

/** Counts what awaits an operator in each queue. */
export const getQueues = defineCall({
  ...reading,
  path: "/ops/queues",
  permission: "basic",
  staleOn: ["queues"],
  request: nothing,
  response: z.object({
    approvals: count,
    withdrawals: count,
    payouts: count,
    disputes: count,
    deposits: count,
    differences: count,
    stuckRounds: count,
    debts: count,
    /** Providers with a function that failed within the hour, and has not worked since. */
    failingProviders: count,
    matches: count,
    identities: count,
    activities: count,
    redemptions: count,
    affiliates: count,
    feedback: count,
  }),
});

const payment = z.object({
  /** Null if the provider gave none. */
  paymentId: z.nullable(id),
  amount,
  /** What the provider reported before it corrected this payment, oldest first. */
  earlierAmounts: z.array(amount),
});
export type Payment = z.output<typeof payment>;

const deposit = z.object({
  id,
  memberId: id,
  username: z.string(),
  channel: z.string(),
  amount,
  payments: z.array(payment),
  /** What the payments add up to. */
  paid: z.number(),
  status: depositStatus,
  /** What has been refunded or charged back of a credited one. */
  returned: amount,
  /** What its provider has been told to send back, and has not failed to. */
  refunded: z.number(),
  canRefund: z.boolean(),
  at: time,
});

/**
 * Lists deposits, oldest first, or one member's newest first. `status=review` is the operator's
 * queue.
 */
export const listDeposits = defineCall({
  ...reading,
  path: "/ops/deposits",
  permission: "readMembers",
  staleOn: ["queues"],
  request: z.object({
    status: z.optional(depositStatus),
    memberId: z.optional(id),
    ...paging(20, 100),
  }),
  response: z.object({ content: z.array(deposit), totalPages: count }),
});

const decided = z.object({ id, status: depositStatus });

/**
 * Credits a deposit under review with `amount`, which is at most what was `paid`. A limit or an
 * exclusion still refuses it. No later hook changes the outcome.
 */
export const approveDeposit = defineCall({
  ...deciding,
  path: "/ops/deposits/:id/approve",
  permission: "moveMoney",
  request: z.object({ id, amount: askedAmount }),
  response: decided,
});

/**
 * Fails a deposit under review, and moves no money. Use it also to close one that an adjustment has
 * settled. No later hook changes the outcome.
 */
export const rejectDeposit = defineCall({
  ...deciding,
  path: "/ops/deposits/:id/reject",
  permission: "moveMoney",
  request: z.object({ id, reason: text(200) }),
  response: decided,
});

const returning = { ...deciding, keyed: true, response: z.object({ id, amount }) } as const;

/**
 * Has the provider send back each payment of a deposit that is under review, rejected or credited.
 *
 * A credited deposit is first taken from the member's cash, which must cover it, and forfeits its
 * deposit bonus as a withdrawal would. It stays `credited`, and `returned` says how much has gone
 * back.
 *
 * The refund is sent and tracked as a payout is. If it fails, money taken from the wallet goes back
 * there, and the operator gets a difference.
 */
export const refundDeposit = defineCall({
  ...returning,
  path: "/ops/deposits/:id/refund",
  permission: "moveMoney",
  request: z.object({ id, reason: text(200) }),
});

/**
 * Records that the payer's bank took back `amount`, or all, of a credited deposit. What the member
 * cannot cover becomes a debt, and a deposit bonus is forfeited as by a withdrawal.
 */
export const chargeBack = defineCall({
  ...returning,
  path: "/ops/deposits/:id/chargeback",
  permission: "moveMoney",
  request: z.object({ id, amount: z.optional(askedAmount), reason: text(200) }),
});

/** The one reason for a lock that no operator typed, and so the one that is translated. */
export const CLOSED_BY_MEMBER = "Closed by the member";

const memberRow = z.object({
  id,
  username: z.string(),
  nickname: z.string(),
  role: z.enum(MEMBER_ROLES),
  upline: z.nullable(z.object({ id, username: z.string() })),
  vipRank: count,
  balance: z.number(),
  /** Null unless the account is locked or closed. */
  lockReason: z.nullable(z.string()),
  createdAt: time,
});
export type MemberRow = z.output<typeof memberRow>;

export const MEMBER_GROUPS = ["member", "agent", "topAgent", "trial", "locked"] as const;
export const MAX_SEARCH_LENGTH = 100;

/** Searches the members, newest first. With no `group`, it leaves out trial accounts. */
export const listMembers = defineCall({
  ...reading,
  path: "/ops/members",
  heavy: true,
  permission: "readMembers",
  personal: true,
  request: z.object({
    /** An id, or part of a username, nickname, real name, mobile number or e-mail address. */
    search: z.optional(text(MAX_SEARCH_LENGTH)),
    group: z.optional(z.enum(MEMBER_GROUPS)),
    ...paging(20, 100),
  }),
  response: z.object({ content: z.array(memberRow), totalPages: count }),
});

const known = z.nullable(z.string());

/** Gives one member's details. */
export const inspectMember = defineCall({
  ...reading,
  path: "/ops/members/:id",
  permission: "readMembers",
  personal: true,
  staleOn: ["inspected"],
  request: z.object({ id }),
  response: z.extend(memberRow, {
    wallet: walletSchema,
    payeeName: known,
    mobile: known,
    email: known,
    /** `typedMobile` and `typedEmail` are unverified. `mobile` and `email` are verified. */
    typedMobile: known,
    typedEmail: known,
    hasAuthenticator: z.boolean(),
    birthday: known,
    hasPaymentPassword: z.boolean(),
    isVerified: z.boolean(),
    teamSize: count,
    mute: z.nullable(z.object({ until: z.nullable(time), reason: z.string() })),
    excludedUntil: z.nullable(time),
    lastLogin: z.nullable(z.object({ at: time, address: known })),
  }),
});

/**
 * Locks an account: its sessions end, and new ones are refused. A round that has begun still
 * settles. The member's orders of goods cannot be approved, and their withdrawals are paid only
 * with `despiteLock`.
 */
export const lockAccount = defineCall({
  ...deciding,
  path: "/ops/members/:id/lock",
  permission: "lockMembers",
  request: z.object({ id, reason: text(200) }),
  response: nothing,
});

/** Unlocks an account, or reopens one that its member closed. */
export const unlockAccount = defineCall({
  ...deciding,
  path: "/ops/members/:id/unlock",
  permission: "helpMembers",
  request: z.object({ id }),
  response: nothing,
});

/** Gives a member's account record. */
export const inspectTransactions = defineCall({
  ...getTransactions,
  path: "/ops/members/:id/transactions",
  access: OPERATOR,
  permission: "readMembers",
  personal: true,
  staleOn: ["inspected"],
  request: z.extend(getTransactions.request, { id }),
});

/** Gives a member's betting record. */
export const inspectBets = defineCall({
  ...getBets,
  path: "/ops/members/:id/bets",
  access: OPERATOR,
  permission: "readMembers",
  personal: true,
  staleOn: ["inspected"],
  request: z.extend(getBets.request, { id }),
});

/** Lists the contracts whose upline is the house, newest first. */
export const listHouseContracts = defineCall({
  ...reading,
  path: "/ops/contracts",
  permission: "readBooks",
  staleOn: ["queues"],
  request: z.object({ downlineId: z.optional(id), ...contractFilters }),
  response: contractPage,
});

const edge = z.object({
  gameType,
  gameName: z.string(),
  /** What the house keeps of a stake. */
  edgePpm: z.int(),
});

/**
 * Gives the game with the lowest house edge of each type, and counts the games that have no return
 * to player.
 */
export const getEdges = defineCall({
  ...reading,
  path: "/ops/edges",
  permission: "basic",
  request: nothing,
  response: z.object({
    edges: z.array(edge),
    unknownGames: count,
    /** The edge assumed for a game with no return to player. */
    unknownEdgePpm: count,
  }),
});
