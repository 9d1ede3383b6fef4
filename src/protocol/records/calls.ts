import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { withdrawalStatus } from "../cashier/events";
import { LEDGER_EVENTS } from "../events";
import { text } from "../fields";
import { stakeless } from "../games/round-calls";
import { amount, signedAmount } from "../money/money";
import { MAX_RECORD_MONTHS } from "../protection/settings";
import { day, defineReport, total } from "../report";
import { REAL_ACCOUNTS } from "../roles";
import { depositStatus } from "../cashier/deposit-calls";

/** Why money entered or left what a member can spend. */
export const ENTRY_TYPES = [
  "deposit",
  "depositRefund",
  "chargeback",
  "withdrawal",
  "refund",
  "bet",
  "win",
  "rollback",
  "winReturn",
  "debt",
  "debtPaid",
  "transfer",
  "walletMove",
  "pointsConverted",
  "mallPayment",
  "mallRefund",
  "salary",
  "dividend",
  "bonus",
  "bonusUnlocked",
  "bonusReturn",
  "adjustment",
] as const;
export type EntryType = (typeof ENTRY_TYPES)[number];

/** Gives the account record: each entry of cash or bonus money, with the balance after it. */
export const getTransactions = defineReport({
  path: "/wps/v2/records/transactions",
  access: REAL_ACCOUNTS,
  staleOn: LEDGER_EVENTS,
  filters: { type: z.optional(z.enum(ENTRY_TYPES)) },
  row: {
    /** One of the `type` filter's values, or a type that a newer server knows. */
    type: z.string(),
    remark: z.nullable(z.string()),
    /** The other member, in a transfer. */
    counterparty: z.nullable(z.string()),
    /** The vendor whose wallet this is, or null for the main one. */
    wallet: z.nullable(z.string()),
    /** Whether the entry, and so `balanceAfter`, is of a bonus's money and not of cash. */
    isBonus: z.boolean(),
    amount: signedAmount,
    balanceAfter: total,
  },
  sorts: ["amount"],
  totals: { moneyIn: total, moneyOut: total, net: total },
});

export const ROUND_STATUSES = ["open", "won", "lost", "even", "cancelled"] as const;

/** Gives the betting record: one row for each round, at the time of its first bet. */
export const getBets = defineReport({
  path: "/wps/v2/records/bets",
  access: REAL_ACCOUNTS,
  staleOn: ["wallet.changed", "play"],
  filters: { gameType: z.optional(text(32)), status: z.optional(z.enum(ROUND_STATUSES)) },
  row: {
    roundId: z.string(),
    game: z.string(),
    vendor: z.string(),
    status: z.enum(ROUND_STATUSES),
    /** Why a round has no stake, if it never had one. */
    stakeless: z.nullable(stakeless),
    hasReplay: z.boolean(),
    stake: total,
    payout: total,
    net: total,
  },
  sorts: ["stake", "payout", "net"],
  totals: { stake: total, payout: total, net: total },
});

/** Lists the member's deposit orders. */
export const getDepositRecord = defineReport({
  path: "/wps/v2/records/deposits",
  access: REAL_ACCOUNTS,
  staleOn: ["deposit.credited", "deposit.failed", "deposits"],
  filters: { status: z.optional(depositStatus) },
  row: {
    channel: z.string(),
    title: z.nullable(z.string()),
    status: depositStatus,
    amount,
    /** What has been refunded or charged back of a credited one. */
    returned: amount,
    paymentUrl: z.string(),
  },
  sorts: ["amount"],
  totals: { credited: total, pending: total },
});

/** Lists the member's withdrawals. */
export const getWithdrawalRecord = defineReport({
  path: "/wps/v2/records/withdrawals",
  access: REAL_ACCOUNTS,
  staleOn: ["withdrawal.updated"],
  filters: { status: z.optional(withdrawalStatus) },
  row: {
    account: z.string(),
    status: withdrawalStatus,
    amount,
    paid: amount,
    held: amount,
    refunded: z.boolean(),
  },
  sorts: ["amount"],
  totals: { paid: total, held: total },
});

const profit = {
  deposits: total,
  withdrawals: total,
  stakes: total,
  wins: total,
  /** Wins less stakes. */
  result: total,
  /** Transfers, adjustments and all else that is neither play nor the cashier. */
  other: total,
};

/** One page of this size holds every day that the records can reach. */
export const ALL_DAYS = MAX_RECORD_MONTHS * 31;

/**
 * Gives profit and loss, with one row for each day on which money moved. Each ledger entry counts
 * on its own day, and a withdrawal when it is paid. So a round that spans midnight is split here,
 * and whole in the betting record.
 */
export const getProfit = defineReport({
  path: "/wps/v2/records/profit",
  access: REAL_ACCOUNTS,
  staleOn: [...LEDGER_EVENTS, "play"],
  filters: {},
  row: { day, ...profit },
  sorts: ["deposits", "withdrawals", "stakes", "wins", "result"],
  totals: profit,
  maxPageSize: ALL_DAYS,
});

/** Gives the net deposits since the account was opened, whatever `recordMonths` is. */
export const getLifetime = defineCall({
  method: "GET",
  path: "/wps/v2/records/lifetime",
  heavy: true,
  access: REAL_ACCOUNTS,
  staleOn: ["deposit.credited", "withdrawal.updated", "deposits"],
  request: nothing,
  response: z.object({ deposits: total, withdrawals: total, netDeposits: total }),
});
