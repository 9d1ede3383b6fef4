import { randomUUID } from "node:crypto";
import type { RequestOf } from "../../../protocol/call";
import type { DepositStatus } from "../../../protocol/cashier/deposit-calls";
import type { reportPayment } from "../../../protocol/providers/calls";
import { appendEvent } from "../../events/event-log";
import { staleHint } from "../../cluster/stale-hint";
import { clearDifferences } from "../../providers/differences";
import type { Tx } from "../../services";
import { writeLetter } from "../messages";
import { obstacleToDeposit } from "../protection";
import { close, credit, type Deposit, expire, findDeposit, lockDeposit } from "./deposits";
import { isSamePayment, reportsBy } from "./payment-reports";

const isFinal = ({ status, decided_at }: Deposit): boolean =>
  status === "credited" || decided_at !== null;

async function fail(tx: Tx, order: Deposit): Promise<DepositStatus> {
  const { id, amount, status, member_id: memberId } = order;
  if (status !== "pending") return status;
  await appendEvent(tx, memberId, { type: "deposit.failed", data: { id, amount } });
  await writeLetter(tx, "depositFailed", { memberId, amount, reports: "deposit.failed" });
  return close(tx, order, "failed");
}

/** Once an order is under review no hook credits it: a person decides. */
async function creditOrHold(tx: Tx, order: Deposit, paid: number): Promise<DepositStatus> {
  const { amount, status, member_id: memberId } = order;
  if (status === "review") return status;

  // A pending order already counts toward the member's limits.
  const uncounted = status === "pending" ? 0 : amount;
  if (paid === amount && !(await obstacleToDeposit(tx, memberId, uncounted)))
    return credit(tx, order);
  await writeLetter(tx, paid === amount ? "depositBlocked" : "depositReview", { memberId, amount });
  return close(tx, order, "review");
}

/** Money that came for an order that has ended is a deposit of its own, for a person to decide. */
async function holdFurtherPayment(tx: Tx, order: Deposit, amount: number): Promise<string> {
  const { member_id, channel, payment_url } = order;
  const id = randomUUID();
  await tx.db
    .insertInto("deposits")
    .values({ id, member_id, channel, payment_url, amount, status: "review", created_at: tx.now })
    .execute();
  tx.wake(staleHint("deposits", member_id));
  tx.wake(staleHint("queues"));
  await writeLetter(tx, "depositFurther", { memberId: member_id, amount });
  return id;
}

/**
 * Acts on a provider's word, and answers with the order's status. Credited is final; a payment
 * after a failure or expiry still counts.
 */
export async function applyPayment(
  tx: Tx,
  report: RequestOf<typeof reportPayment>,
): Promise<DepositStatus> {
  const { depositId, provider: channel, paymentId: payment_id = null, amount } = report;
  const order = await lockDeposit(tx, await findDeposit(tx.db, depositId, { channel }));
  if (report.status === "failed") return fail(tx, order);
  if (report.status === "expired") return expire(tx, order);
  // Its order may not have been known when it was first reported.
  if (payment_id) await clearDifferences(tx, channel, "payment", [payment_id]);

  const reports = await reportsBy(tx.db, "order_id", order.id).execute();
  const earlier = reports.filter((one) => isSamePayment(one.payment_id, payment_id));
  if (earlier.some((one) => one.amount === amount)) return order.status;

  const keep = (deposit_id: string) =>
    tx.db
      .insertInto("payment_reports")
      .values({ order_id: order.id, deposit_id, payment_id, amount })
      .execute();
  if (!isFinal(order)) {
    await keep(order.id);
    return creditOrHold(tx, order, amount);
  }
  if (earlier[0]) await keep(earlier[0].deposit_id);
  else if (amount > 0) await keep(await holdFurtherPayment(tx, order, amount));
  return order.status;
}
