import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { RequestOf } from "../../../protocol/call";
import type { moveWalletMoney, VendorWallet } from "../../../protocol/cashier/wallet-calls";
import { type ErrorCode, refusal } from "../../../protocol/errors";
import type { Wallet } from "../../../protocol/live/member-state";
import { MAX_AMOUNT } from "../../../protocol/money/money";
import type { Db } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import { readWallet } from "../../ledger/snapshot";
import { VENDOR_PREFIX } from "../../ledger/transfer";
import type { Tx } from "../../services";

interface Seat {
  readonly memberId: string;
  readonly vendor: string;
}

/** The wallet as a vendor is told it: `balance` is what its own games can stake. */
export function readPurse(tx: Pick<Tx, "db" | "settings">, seat: Seat): Promise<Wallet> {
  return readWallet(
    tx.db,
    seat.memberId,
    tx.settings.isSingle ? "cash" : VENDOR_PREFIX + seat.vendor,
  );
}

export function vendorWalletsOf(db: Db, memberId: string): Promise<VendorWallet[]> {
  return db
    .selectFrom(["vendors", sql`wallet_of(${memberId}, ${VENDOR_PREFIX} || code)`.as("wallet")])
    .select([
      "code as vendor",
      "name",
      "icon_url as iconUrl",
      sql<number>`(wallet -> 'balance')::bigint`.as("balance"),
      sql<number>`(wallet -> 'bonus')::bigint`.as("bonus"),
    ])
    .orderBy("position")
    .execute();
}

/** Money can always come out, so none is stranded when the operator goes back to one wallet. */
export async function moveMoney(
  tx: Tx,
  memberId: string,
  { vendor, direction, amount }: RequestOf<typeof moveWalletMoney>,
): Promise<void> {
  if (direction === "in" && tx.settings.isSingle) throw refusal("single_wallet");
  const { name } = await tx.db
    .selectFrom("vendors")
    .select("name")
    .where("code", "=", vendor)
    .executeTakeFirstOrThrow(() => refusal("vendor_not_found"));

  const [from, to] =
    direction === "in" ? ["cash", VENDOR_PREFIX + vendor] : [VENDOR_PREFIX + vendor, "cash"];
  await lockMember(tx, memberId);
  const moving = sql<"posted" | ErrorCode>`move_between_purses(
    (${memberId}, ${`move:${randomUUID()}`}, 'walletMove', ${name}, ${tx.now})::movement,
    ${from}, ${to}, ${amount})`;
  const { outcome } = await tx.db.selectNoFrom(moving.as("outcome")).executeTakeFirstOrThrow();
  if (outcome !== "posted") throw refusal(outcome);
  tx.wake(`member:${memberId}`);
}

/** Answers with how much came back. */
export async function recallAll(tx: Tx, memberId: string): Promise<number> {
  await lockMember(tx, memberId);
  let recalled = 0;
  for (const { vendor, balance } of await vendorWalletsOf(tx.db, memberId)) {
    for (let left = balance; left > 0; left -= MAX_AMOUNT) {
      const amount = Math.min(left, MAX_AMOUNT);
      await moveMoney(tx, memberId, { vendor, direction: "out", amount });
    }
    recalled += balance;
  }
  return recalled;
}
