import { sql } from "kysely";
import { type ErrorCode, refusal } from "../../../protocol/errors";
import type { Wallet } from "../../../protocol/member-state";
import type { Tables } from "../../db/schema";
import type { Logged } from "../../events/wakeups";
import type { Tx } from "../../services";
import { sha256 } from "../../tokens";

export interface VendorCall {
  readonly provider: string;
  readonly gameToken: string;
  readonly transactionId: string;
  readonly roundId: string;
  readonly amount?: number;
  readonly betTransactionId?: string;
}

export interface Applied {
  readonly outcome: "posted" | "repeat";
  /** As a vendor is told it: `balance` is what its own games can stake. */
  readonly wallet: Wallet;
  readonly logged: Logged | null;
  readonly ancestors: readonly string[];
  /** Of the round that a win has settled. */
  readonly stake: number | null;
}

const DEFERRALS = ["protected", "day_closed", "not_of_this_round"] as const;

/** Not applied, for a reason that the caller has to deal with. */
interface Deferred {
  readonly outcome: (typeof DEFERRALS)[number];
  readonly memberId: string;
}

const isDeferred = (result: { outcome: string }): result is Deferred =>
  DEFERRALS.some((outcome) => outcome === result.outcome);

/**
 * Applies a vendor's transaction once, under the member's lock, in one statement. A repeat changes
 * nothing; the same id with other contents is refused. `terms` is what the step's SQL function needs.
 */
export async function applyOnce(
  tx: Tx,
  kind: Tables["vendor_transactions"]["kind"],
  call: VendorCall,
  terms: object = {},
): Promise<Applied | Deferred> {
  const row = {
    provider: call.provider,
    transaction_id: call.transactionId,
    vendor_round_id: call.roundId,
    kind,
    amount: call.amount,
    bet_transaction_id: call.betTransactionId,
    at: tx.now,
  };
  const { rows } = await sql<{ result: Applied | Deferred | { outcome: ErrorCode } }>`
    select apply_vendor_call(
      ${JSON.stringify(row)}, ${sha256(call.gameToken)}, ${tx.settings.isSingle}, ${JSON.stringify(terms)}
    ) as result`.execute(tx.db);

  const result = rows[0]?.result ?? { outcome: "internal_error" };
  if ("wallet" in result) {
    if (result.logged) tx.announce(result.logged);
  } else if (!isDeferred(result)) throw refusal(result.outcome);
  return result;
}
