import { sql } from "kysely";
import type { EntryType } from "../../protocol/records/calls";
import { type ErrorCode, refusal } from "../../protocol/errors";
import type { EventDraft, WalletEventType } from "../../protocol/events";
import type { Logged } from "../cluster/wakeups";
import { staleHint } from "../cluster/stale-hint";
import type { Tx } from "../services";

export type Account =
  | { readonly memberId: string; readonly name: "cash" | "held" | `bonus:${string}` }
  | {
      readonly memberId: null;
      readonly name: "payments" | "games" | "mall" | "adjustments" | "agents" | "rewards";
    };

export const cashOf = (memberId: string): Account => ({ memberId, name: "cash" });

export const heldOf = (memberId: string): Account => ({ memberId, name: "held" });

export const VENDOR_PREFIX = "vendor:";

/** The house's side of each kind of movement. These may go below zero. */
export const HOUSE = {
  payments: { memberId: null, name: "payments" },
  games: { memberId: null, name: "games" },
  mall: { memberId: null, name: "mall" },
  adjustments: { memberId: null, name: "adjustments" },
  agents: { memberId: null, name: "agents" },
  rewards: { memberId: null, name: "rewards" },
} as const satisfies Record<string, Account>;

export interface Transfer {
  /** Names the cause, such as `deposit:<id>`. A key moves money once. */
  readonly key: string;
  /** A `payout` takes held money out, and so is in no account record. */
  readonly reason: EntryType | "payout";
  /** Shown in the member's account record. */
  readonly remark?: string;
  readonly amount: number;
  readonly from: Account;
  readonly to: Account;
  /** What each member involved is told, if not `wallet.changed`. */
  readonly event?: EventDraft<WalletEventType>;
}

interface Posting {
  readonly outcome: "posted" | "repeat" | ErrorCode;
  readonly payer: Logged | null;
  readonly payee: Logged | null;
  readonly uplines: readonly string[];
}

function eventsOf({ reason, amount, from, to, event }: Transfer): Record<string, EventDraft> {
  const events: Record<string, EventDraft> = {};
  for (const [{ memberId }, change] of [
    [from, -amount],
    [to, amount],
  ] as const) {
    if (memberId === null) continue;
    events[memberId] = event ?? { type: "wallet.changed", data: { reason, amount: change } };
  }
  return events;
}

/**
 * Moves money and tells the members involved, or throws and does neither. Repeating a transfer
 * under its key does nothing. Many go in one statement, in their order.
 */
export async function transfer(tx: Tx, ...movements: readonly Transfer[]): Promise<void> {
  const rows = movements.map((movement) => {
    const { key, reason, remark, amount, from, to } = movement;
    const sides = { payer: from.memberId, source: from.name, payee: to.memberId, target: to.name };
    return { key, reason, remark, amount, ...sides, events: eventsOf(movement) };
  });

  const { rows: postings } = await sql<Posting>`
    select outcome, newest_event(payer) as payer, newest_event(nullif(payee, payer)) as payee,
      array(select unnest(ancestors)::text from members where id in (payer, payee)) as uplines
    from jsonb_to_recordset(${JSON.stringify(rows)}) t (key text, reason text, remark text, amount bigint,
        payer uuid, source text, payee uuid, target text, events jsonb),
      post_transfer(key, reason, remark, ${tx.now}, amount, payer, source, payee, target, events) as outcome
  `.execute(tx.db);

  for (const { outcome, payer, payee, uplines } of postings) {
    if (outcome === "repeat") continue;
    if (outcome !== "posted") throw refusal(outcome);
    if (payer) tx.announce(payer);
    if (payee) tx.announce(payee);
    for (const agentId of uplines) tx.wake(staleHint("team", agentId));
  }
}
