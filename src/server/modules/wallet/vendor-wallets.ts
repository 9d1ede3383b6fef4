import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { RequestOf } from "../../../protocol/call";
import type { moveWalletMoney, VendorWallet } from "../../../protocol/calls/wallets";
import { refusal } from "../../../protocol/errors";
import type { Wallet } from "../../../protocol/member-state";
import { MAX_AMOUNT } from "../../../protocol/money";
import type { Db } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import { readWallet } from "../../ledger/snapshot";
import { cashOf, transfer, VENDOR_PREFIX, vendorWalletOf } from "../../ledger/transfer";
import type { Tx } from "../../services";

interface Seat {
  readonly memberId: string;
  readonly vendor: string;
}

/** The wallet as a vendor is told it: `balance` is what its own games can stake. */
export async function readPurse(tx: Pick<Tx, "db" | "settings">, seat: Seat): Promise<Wallet> {
  if (tx.settings.isSingle) return readWallet(tx.db, seat.memberId);
  const { wallet, balance } = await tx.db
    .selectNoFrom([
      sql<Wallet>`wallet_of(${seat.memberId})`.as("wallet"),
      sql<number>`balance_of(${seat.memberId}, ${VENDOR_PREFIX + seat.vendor})`.as("balance"),
    ])
    .executeTakeFirstOrThrow();
  return { ...wallet, balance };
}

export function vendorWalletsOf(db: Db, memberId: string): Promise<VendorWallet[]> {
  return db
    .selectFrom("vendors")
    .select([
      "code as vendor",
      "name",
      "icon_url as iconUrl",
      sql<number>`balance_of(${memberId}, ${VENDOR_PREFIX} || code)`.as("balance"),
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

  const [cash, purse] = [cashOf(memberId), vendorWalletOf(memberId, vendor)];
  const [from, to] = direction === "in" ? [cash, purse] : [purse, cash];
  const reason = "walletMove";
  await transfer(tx, {
    key: `move:${randomUUID()}`,
    reason,
    remark: name,
    amount,
    from,
    to,
    event: { type: "wallet.changed", data: { reason, amount: from === cash ? -amount : amount } },
  });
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
