import type { Selectable } from "kysely";
import type { DepositOrder, DepositStatus } from "../../../protocol/cashier/deposit-calls";
import { refusal } from "../../../protocol/errors";
import { knownId } from "../../db/ids";
import type { Db, Tables } from "../../db/schema";
import { appendEvent } from "../../events/event-log";
import { staleHint } from "../../cluster/stale-hint";
import { transactEach } from "../../jobs/each";
import { lockMember } from "../../ledger/member-lock";
import { cashOf, HOUSE, transfer } from "../../ledger/transfer";
import type { Services, Tx } from "../../services";
import { writeLetter } from "../messages";
import { obstacleToDeposit } from "../protection";

const EXPIRY_MS = 30 * 60_000;

export type Deposit = Selectable<Tables["deposits"]>;

export function toOrder({ id, amount, status, payment_url }: Deposit): DepositOrder {
  return { id, amount, status, paymentUrl: payment_url };
}

/** A deposit is found only by its own member or its own provider. The operator names no owner. */
export function findDeposit(
  db: Db,
  depositId: string,
  owner: Partial<Pick<Deposit, "member_id" | "channel">>,
): Promise<Deposit> {
  return db
    .selectFrom("deposits")
    .selectAll()
    .where((where) => where.and({ id: knownId(depositId, "deposit_not_found"), ...owner }))
    .executeTakeFirstOrThrow(() => refusal("deposit_not_found"));
}

/** The deposit as it stands once its member is locked, when nobody else can be changing it. */
export async function lockDeposit(
  tx: Tx,
  { id, member_id }: Pick<Deposit, "id" | "member_id">,
): Promise<Deposit> {
  await lockMember(tx, member_id);
  return findDeposit(tx.db, id, { member_id });
}

export async function close(
  tx: Tx,
  { id, member_id }: Deposit,
  status: DepositStatus,
): Promise<DepositStatus> {
  const isPaid = status === "credited" || status === "review";
  await tx.db
    .updateTable("deposits")
    .set({ status, closed_at: tx.now, ...(isPaid && { check_at: null }) })
    .where("id", "=", id)
    .execute();
  tx.wake(staleHint("deposits", member_id));
  if (status === "review") tx.wake(staleHint("queues"));
  return status;
}

/** Refuses an amount that the member's protection does not let in. */
export async function admitDeposit(tx: Tx, memberId: string, amount: number): Promise<void> {
  await lockMember(tx, memberId);
  const obstacle = await obstacleToDeposit(tx, memberId, amount);
  if (obstacle) throw refusal(obstacle);
}

export async function credit(tx: Tx, deposit: Deposit): Promise<DepositStatus> {
  const { id, amount, member_id: memberId } = deposit;
  await transfer(tx, {
    key: `deposit:${id}`,
    reason: "deposit",
    amount,
    from: HOUSE.payments,
    to: cashOf(memberId),
    event: { type: "deposit.credited", data: { id, amount } },
  });
  await writeLetter(tx, "depositCredited", { memberId, amount, reports: "deposit.credited" });
  await tx.state("depositCredited", { memberId, amount });
  return close(tx, deposit, "credited");
}

export async function expire(tx: Tx, deposit: Deposit): Promise<DepositStatus> {
  const { id, amount, status, member_id } = deposit;
  if (status !== "pending") return status;
  await appendEvent(tx, member_id, { type: "deposit.failed", data: { id, amount, expired: true } });
  return close(tx, deposit, "expired");
}

export async function expireDeposits(services: Services): Promise<void> {
  const { db, clock } = services;
  const overdue = await db
    .selectFrom("deposits")
    .select(["id", "member_id"])
    .where("status", "=", "pending")
    .where("created_at", "<=", new Date(clock.now().getTime() - EXPIRY_MS))
    .execute();

  await transactEach(services, overdue, async (tx, candidate) => {
    await expire(tx, await lockDeposit(tx, candidate));
  });
}
