import { sql } from "kysely";
import { refusal } from "../../../protocol/errors";
import { CLOSED_BY_MEMBER } from "../../../protocol/office/calls";
import { lockMember } from "../../ledger/member-lock";
import type { Tx } from "../../services";
import { revokeLogins } from "../identity";
import { readOwnMoney } from "../wallet";

/** Less than the least withdrawal cannot be taken out, and so does not stand in the way. It stays owed. */
export async function close(tx: Tx, memberId: string): Promise<void> {
  await lockMember(tx, memberId);
  const { rows: open } = await sql`
    select from withdrawals where member_id = ${memberId} and status not in ('received', 'rejected')
    union all select from deposits where member_id = ${memberId} and status in ('pending', 'review')
    union all select from rounds where member_id = ${memberId} and settled_at is null
    union all select from debts where member_id = ${memberId} and owed > 0
    limit 1`.execute(tx.db);
  if (open.length > 0) throw refusal("account_busy");
  if ((await readOwnMoney(tx.db, memberId)) >= tx.settings.minWithdrawal)
    throw refusal("account_has_money");

  await tx.db
    .updateTable("members")
    .set({ left_at: tx.now, lock_reason: sql`coalesce(lock_reason, ${CLOSED_BY_MEMBER})` })
    .where("id", "=", memberId)
    .execute();
  await revokeLogins(tx, memberId, {});
}
