import { sql } from "kysely";
import type { EventDraft, WalletEventType } from "../../protocol/events";
import type { Tx } from "../services";

/**
 * Logs an event whose type always carries a wallet, for a step that moved no money. The wallet
 * keeps its version. The member must be locked.
 */
export async function appendWalletEvent(
  tx: Tx,
  memberId: string,
  event: EventDraft<WalletEventType>,
): Promise<void> {
  const withWallet = sql`jsonb_set(${JSON.stringify(event)}, '{data,wallet}', wallet_of(${memberId}))`;
  await sql`select append_event(${memberId}, ${withWallet}, ${tx.now}, false, null)`.execute(tx.db);
  tx.wake(`member:${memberId}`);
}
