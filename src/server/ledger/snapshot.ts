import { sql } from "kysely";
import type { Snapshot } from "../../protocol/live/socket";
import type { Wallet } from "../../protocol/live/member-state";
import type { Db } from "../db/schema";

/** One statement, so the cursor, the wallet and the badges are of one moment. */
export function readSnapshot(db: Db, memberId: string): Promise<Snapshot> {
  return db
    .selectFrom(["members", "installation"])
    .select([
      "epoch",
      "event_seq as seq",
      sql<Snapshot["wallet"]>`wallet_of(id)`.as("wallet"),
      sql<Snapshot["badges"]>`badges_of(id)`.as("badges"),
    ])
    .where("id", "=", memberId)
    .executeTakeFirstOrThrow();
}

/** With a vendor's `purse`, its `balance` is what that vendor's games can stake. */
export async function readWallet(db: Db, memberId: string, purse = "cash"): Promise<Wallet> {
  const { wallet } = await db
    .selectNoFrom(sql<Wallet>`wallet_of(${memberId}, ${purse})`.as("wallet"))
    .executeTakeFirstOrThrow();
  return wallet;
}
