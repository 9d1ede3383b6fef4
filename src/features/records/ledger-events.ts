import type { WalletEventType } from "../../protocol/events";

const EVENTS: Record<WalletEventType, true> = {
  "deposit.credited": true,
  "withdrawal.updated": true,
  "wallet.changed": true,
  "salary.settled": true,
};

/** Every event that can come with a new entry. The record above cannot leave one out. */
export const LEDGER_EVENTS = Object.keys(EVENTS) as WalletEventType[];
