import type { Selectable } from "kysely";
import {
  MAX_PAYOUT_ACCOUNTS,
  type PayoutAccount,
} from "../../../protocol/cashier/payout-account-calls";
import { refusal } from "../../../protocol/errors";
import { isSameName } from "../../../protocol/typed-text";
import { knownId } from "../../db/ids";
import type { Db, Tables } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import type { Tx } from "../../services";
import { numberColumns } from "../../vault/payout-number";
import type { Vault } from "../../vault/vault";
import { getMember, tellMember } from "../identity";

export const MASK = "••••";

function keptRows(db: Db, memberId: string): Promise<Selectable<Tables["payout_accounts"]>[]> {
  return db
    .selectFrom("payout_accounts")
    .selectAll()
    .where("member_id", "=", memberId)
    .where("removed_at", "is", null)
    .orderBy("created_at")
    .execute();
}

/** As their owner sees them, with the numbers masked. */
export async function payoutAccountsOf(db: Db, memberId: string): Promise<PayoutAccount[]> {
  return (await keptRows(db, memberId)).map(({ id, kind, provider, last_digits, payee_name }) => ({
    id,
    kind,
    provider,
    number: MASK + last_digits,
    payeeName: payee_name,
  }));
}

/** The first account fixes the member's payee name, unless they have given one already. */
export async function keepPayoutAccount(
  tx: Tx,
  vault: Vault,
  memberId: string,
  { kind, provider, number, payeeName }: Omit<PayoutAccount, "id">,
): Promise<{ id: string }> {
  await lockMember(tx, memberId);
  const ownName = (await getMember(tx.db, memberId)).payee_name;
  if (ownName !== null && !isSameName(ownName, payeeName)) throw refusal("payee_name_mismatch");

  const kept = await keptRows(tx.db, memberId);
  const same = kept.find(
    (other) =>
      vault.decrypt(other.number) === number &&
      isSameName(other.provider, provider) &&
      isSameName(other.payee_name, payeeName),
  );
  if (same) return { id: same.id };
  if (kept.length >= MAX_PAYOUT_ACCOUNTS) throw refusal("too_many_payout_accounts");

  if (ownName === null) {
    await tx.db
      .updateTable("members")
      .set({ payee_name: payeeName })
      .where("id", "=", memberId)
      .execute();
  }
  const stored = numberColumns(vault, number);
  await tellMember(tx, memberId, "payoutAccountAdded", { hint: MASK + stored.last_digits });
  return tx.db
    .insertInto("payout_accounts")
    .values({
      member_id: memberId,
      kind,
      provider,
      ...stored,
      payee_name: payeeName,
      created_at: tx.now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
}

/** A withdrawal that is under way still goes to the account that it named. */
export async function dropPayoutAccount(tx: Tx, memberId: string, id: string): Promise<void> {
  await lockMember(tx, memberId);
  const account = (await payoutAccountsOf(tx.db, memberId)).find(
    (kept) => kept.id === id.toLowerCase(),
  );
  if (account) await tellMember(tx, memberId, "payoutAccountRemoved", { hint: account.number });
  await tx.db
    .updateTable("payout_accounts")
    .set((row) => ({ removed_at: row.fn.coalesce("removed_at", row.val(tx.now)) }))
    .where((where) =>
      where.and({ id: knownId(id, "payout_account_not_found"), member_id: memberId }),
    )
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("payout_account_not_found"));
}
