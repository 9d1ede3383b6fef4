import type { Selectable } from "kysely";
import { refusal } from "../../../protocol/errors";
import type { Tables } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import type { Wallet } from "../../../protocol/member-state";
import type { Tx } from "../../services";
import { readPurse } from "../wallet/vendor-wallets";
import { findGameSession, type GameSession } from "./game-sessions";

type Stored = Selectable<Tables["vendor_transactions"]>;

export interface VendorCall {
  readonly provider: string;
  readonly gameToken: string;
  readonly transactionId: string;
  readonly roundId: string;
  readonly amount?: number;
  readonly betTransactionId?: string;
}

export function findTransaction(
  tx: Tx,
  provider: string,
  transactionId: string,
): Promise<Stored | undefined> {
  return tx.db
    .selectFrom("vendor_transactions")
    .selectAll()
    .where((where) => where.and({ provider, transaction_id: transactionId }))
    .executeTakeFirst();
}

/**
 * Applies a vendor's transaction once, under the member's lock, and answers with the wallet. A
 * repeat changes nothing; the same id with other contents is refused.
 */
export async function applyOnce(
  tx: Tx,
  kind: Stored["kind"],
  call: VendorCall,
  apply: (session: GameSession) => Promise<void>,
): Promise<Wallet> {
  const { provider, transactionId } = call;
  const session = await findGameSession(tx.db, provider, call.gameToken);
  await lockMember(tx, session.memberId);

  const contents = {
    kind,
    member_id: session.memberId,
    vendor_round_id: call.roundId,
    amount: call.amount ?? null,
    bet_transaction_id: call.betTransactionId ?? null,
  };
  const isFirst = await tx.db
    .insertInto("vendor_transactions")
    .values({ provider, transaction_id: transactionId, at: tx.now, ...contents })
    .onConflict((conflict) => conflict.doNothing())
    .returning("kind")
    .executeTakeFirst();

  if (isFirst) await apply(session);
  else {
    const first = await findTransaction(tx, provider, transactionId);
    const fields = Object.keys(contents) as (keyof typeof contents)[];
    if (fields.some((field) => first?.[field] !== contents[field]))
      throw refusal("transaction_conflict");
  }
  return readPurse(tx, session);
}
