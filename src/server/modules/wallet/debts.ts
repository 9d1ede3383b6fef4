import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import type * as calls from "../../../protocol/cashier/debt-calls";
import { refusal } from "../../../protocol/errors";
import { staleHint } from "../../cluster/stale-hint";
import { knownId } from "../../db/ids";
import { readPage } from "../../db/paging";
import type { Db } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import type { Tx } from "../../services";
import { readOwnMoney } from "./bonuses";

// A debt is made by `take_back`, in debts.sql.

type DebtState = ResponseOf<typeof calls.collectDebt>;

/** Nothing leaves an account that owes. The member must be locked. */
export async function checkNoDebt(db: Db, memberId: string): Promise<void> {
  const { amount } = await db
    .selectFrom("debts")
    .select(sql<number>`coalesce(sum(owed), 0)::bigint`.as("amount"))
    .where("member_id", "=", memberId)
    .where("owed", ">", 0)
    .executeTakeFirstOrThrow();
  if (amount > 0) throw refusal("debt_open", undefined, { amount });
}

export async function pageOfDebts(
  db: Db,
  page: RequestOf<typeof calls.listDebts>,
): Promise<ResponseOf<typeof calls.listDebts>> {
  const owed = db
    .selectFrom("debts as d")
    .innerJoin("members as m", "m.id", "d.member_id")
    .select(["d.id", "m.id as memberId", "m.username", "cause", "remark", "amount", "owed"])
    .select([sql<string>`iso_time(d.created_at)`.as("at"), sql<number>`own_money(m.id)`.as("cash")])
    .where("owed", ">", 0)
    .orderBy("d.created_at")
    .orderBy("d.id");
  const { rows, totalPages } = await readPage(owed, page);
  return { content: rows, totalPages };
}

async function lockDebt(tx: Tx, id: string): Promise<{ member_id: string; owed: number }> {
  const debt = tx.db
    .selectFrom("debts")
    .select(["member_id", "owed"])
    .where("id", "=", knownId(id, "debt_not_found"));
  const { member_id } = await debt.executeTakeFirstOrThrow(() => refusal("debt_not_found"));
  await lockMember(tx, member_id);
  tx.wake(staleHint("queues"));
  return debt.executeTakeFirstOrThrow();
}

async function announceTaken(tx: Tx, memberId: string, reason: string, amount: number) {
  await sql`select append_event(
    ${memberId}, wallet_changed(${reason}, ${-amount}), ${tx.now}, true, null)`.execute(tx.db);
  tx.wake(`member:${memberId}`);
}

interface Chargeback {
  readonly memberId: string;
  readonly depositId: string;
  readonly amount: number;
  readonly remark: string;
}

/** Takes the member's own money from all of their wallets, and makes a debt of the rest. They must be locked. */
export async function takeBackDeposit(tx: Tx, chargeback: Chargeback): Promise<void> {
  const { memberId, depositId, amount, remark } = chargeback;
  const taken = Math.min(amount, await readOwnMoney(tx.db, memberId));
  await sql`select take_back(
    (${memberId}, ${`chargeback:${randomUUID()}`}, 'chargeback', ${remark}, ${tx.now})::movement,
    'cash', ${amount}, 'payments', ${depositId})`.execute(tx.db);
  await announceTaken(tx, memberId, "chargeback", taken);
}

export async function collect(tx: Tx, id: string): Promise<DebtState> {
  const { member_id, owed } = await lockDebt(tx, id);
  if (owed === 0) return { id, owed };
  const { paid } = await tx.db
    .selectNoFrom(sql<number>`collect_debt(${id}, 'cash', ${tx.now})`.as("paid"))
    .executeTakeFirstOrThrow();
  if (paid === 0) throw refusal("insufficient_funds");

  await announceTaken(tx, member_id, "debtPaid", paid);
  return { id, owed: owed - paid };
}

export async function forgive(tx: Tx, id: string): Promise<DebtState> {
  await lockDebt(tx, id);
  await tx.db
    .updateTable("debts")
    .set({ forgiven: sql`forgiven + owed`, owed: 0 })
    .where("id", "=", id)
    .execute();
  return { id, owed: 0 };
}
