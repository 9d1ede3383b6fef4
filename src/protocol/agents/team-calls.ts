import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { CONTRACT_EVENTS } from "../events";
import {
  count,
  id,
  MAX_LOGIN_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
  paging,
  queryInt,
  text,
  time,
} from "../fields";
import { contractKind, walletSchema } from "../live/member-state";
import { amount, signedAmount } from "../money/money";
import { day, defineReport, total } from "../report";
import { AGENTS, REAL_ACCOUNTS } from "../roles";
import { ALL_DAYS } from "../records/calls";
import { transferFields } from "../cashier/wallet-calls";

export const TREE_PAGE_SIZE = 100;

const teamRole = z.enum(["member", "agent"]);
/** Part of a name, as an upline sees it. */
const search = z.optional(text(MAX_LOGIN_NAME_LENGTH));

/** `profit` is the players' own: wins and bonuses, less stakes. */
const money = {
  deposits: total,
  withdrawals: total,
  validBet: total,
  wins: total,
  bonuses: total,
  profit: total,
};
export const MONEY_FIELDS = Object.keys(money) as (keyof typeof money)[];

const downline = { name: z.string(), role: teamRole, online: z.boolean(), direct: z.boolean() };
/** `teamSize` and `teamOnline` count everyone below, and `directs` those one level below. */
const branch = { ...downline, ...money, teamSize: count, teamOnline: count, directs: count };

/** Gives the server's time and the rest of what the agent centre's top bar shows. */
export const getAgentDesk = defineCall({
  method: "GET",
  path: "/wps/v2/agent/desk",
  access: REAL_ACCOUNTS,
  request: nothing,
  response: z.object({ now: time, supportHours: z.nullable(z.string()), transfers: z.boolean() }),
});

const treeNode = z.object({ id, ...branch, upline: z.string() });
export type TreeNode = z.output<typeof treeNode>;

/**
 * Lists one member's direct downlines, or searches the whole team, with each branch's figures for
 * today. A member is `online` if they acted, or had a page open, in the last 150 seconds.
 */
export const getTree = defineCall({
  method: "GET",
  path: "/wps/v2/team/tree",
  heavy: true,
  access: AGENTS,
  staleOn: [...CONTRACT_EVENTS, "team"],
  request: z.object({ parentId: z.optional(id), search, ...paging(TREE_PAGE_SIZE, 500) }),
  response: z.object({ content: z.array(treeNode), total: count }),
});

export const CONTRACT_STATES = ["held", "offered", "none"] as const;

/**
 * Lists the whole team. The date range selects the figures and not the members, and counts play by
 * whole days.
 */
export const getDownlines = defineReport({
  path: "/wps/v2/team/members",
  access: AGENTS,
  staleOn: [...CONTRACT_EVENTS, "team"],
  filters: {
    search,
    level: z.optional(z.enum(["direct", "indirect"])),
    /** Keeps those with no valid bet for this many days who may be invited back. */
    inactiveDays: z.optional(queryInt(1, 3650)),
    contract: z.optional(z.enum(CONTRACT_STATES)),
  },
  row: {
    ...downline,
    ...money,
    upline: z.string(),
    joinedAt: time,
    /** The last valid bet, or for someone who has made none, `joinedAt`. */
    activeAt: time,
    held: z.array(contractKind),
    offered: z.array(contractKind),
  },
  sorts: ["name", "role", "joinedAt", "activeAt", "deposits", "validBet", "profit"],
  totals: { members: count, online: count, validBet: total, profit: total },
});

/**
 * Lists the direct downlines of `parentId`, each with the totals of their own play and everyone's
 * below them.
 */
export const getBranches = defineReport({
  path: "/wps/v2/team/branches",
  access: AGENTS,
  staleOn: ["team"],
  filters: { parentId: z.optional(id) },
  row: branch,
  sorts: ["name", ...MONEY_FIELDS],
  totals: money,
});

/** Gives the team's totals by day. */
export const getTeamDays = defineReport({
  path: "/wps/v2/team/days",
  access: AGENTS,
  staleOn: ["salary.settled", "team"],
  filters: {},
  row: { day, ...money, activeMembers: count },
  sorts: ["activeMembers", ...MONEY_FIELDS],
  totals: money,
  maxPageSize: ALL_DAYS,
});

/** `branchId` keeps one downline and those below them. */
const whose = { search, branchId: z.optional(id) };

export const teamBetRow = { name: z.string(), game: z.string(), stake: total, payout: total };

/** Lists the team's settled rounds, by the time of their settlement. */
export const getTeamBets = defineReport({
  path: "/wps/v2/team/bets",
  access: AGENTS,
  staleOn: ["team"],
  filters: whose,
  row: { ...teamBetRow, profit: total },
  sorts: ["stake", "payout", "profit"],
  totals: { stake: total, payout: total, profit: total },
});

export const TEAM_ENTRY_TYPES = [
  "deposit",
  "withdrawal",
  "refund",
  "transfer",
  "salary",
  "dividend",
  "adjustment",
] as const;

/**
 * Lists the team's money in and out, apart from play. Remarks, balances and payout accounts stay
 * private.
 */
export const getTeamTransactions = defineReport({
  path: "/wps/v2/team/transactions",
  access: AGENTS,
  staleOn: ["wallet.changed", "team"],
  filters: { ...whose, type: z.optional(z.enum(TEAM_ENTRY_TYPES)) },
  row: { name: z.string(), type: z.enum(TEAM_ENTRY_TYPES), amount: signedAmount },
  sorts: ["amount"],
  totals: { moneyIn: total, moneyOut: total },
});

/**
 * Registers a direct downline. At their first login they must choose a new password, and give a
 * birthday and consent. A team has at most 20 levels.
 */
export const registerDownline = defineCall({
  method: "POST",
  path: "/wps/v2/team/members",
  access: AGENTS,
  sealed: true,
  rateLimit: 60,
  changes: ["team"],
  request: z.object({
    username: text(MAX_LOGIN_NAME_LENGTH),
    password: text(MAX_PASSWORD_LENGTH),
    role: z._default(teamRole, "member"),
  }),
  response: z.object({ id }),
});

/** Makes a direct downline an agent. */
export const promoteDownline = defineCall({
  method: "POST",
  path: "/wps/v2/team/members/:id/promote",
  access: AGENTS,
  changes: ["team"],
  request: z.object({ id }),
  response: nothing,
});

/** Sends money to anyone in the team, by the rules of a transfer to the upline. */
export const transferToDownline = defineCall({
  method: "POST",
  path: "/wps/v2/transfers/downline",
  access: AGENTS,
  keyed: true,
  sealed: true,
  rateLimit: 60,
  changes: ["team"],
  request: z.object({ downlineId: id, ...transferFields }),
  response: z.object({ name: z.string(), amount, wallet: walletSchema }),
});
