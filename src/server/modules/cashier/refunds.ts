import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import { refusal } from "../../../protocol/errors";
import type { chargeBack, refundDeposit } from "../../../protocol/office/calls";
import { staleHint } from "../../cluster/stale-hint";
import { cashOf, HOUSE, transfer } from "../../ledger/transfer";
import { reportDifference } from "../../providers/differences";
import type { OrderReport } from "../../providers/kit";
import type { Providers } from "../../providers/provider";
import type { Tx } from "../../services";
import { TELL_DEBTS, writeLetter } from "../messages";
import { checkNoDebt, takeBackDeposit } from "../wallet";
import { checkRange } from "./amount-range";
import { rejectReviewed } from "./deposit-review";
import { type Deposit, findDeposit, lockDeposit } from "./deposits";
import { type Order, placeOrder } from "./orders";
import { paymentsIn, reportsBy } from "./payment-reports";

type Returned = ResponseOf<typeof refundDeposit>;

async function addReturned(tx: Tx, { id, member_id }: Deposit, amount: number): Promise<void> {
  await tx.db
    .updateTable("deposits")
    .set({ returned: sql`returned + ${amount}` })
    .where("id", "=", id)
    .execute();
  tx.wake(staleHint("deposits", member_id));
}

/** The payments that have no refund yet, cut to what the wallet got of them if it got any. */
async function refundable(tx: Tx, deposit: Deposit) {
  const { payments, paid } = paymentsIn(await reportsBy(tx.db, "deposit_id", deposit.id).execute());
  const refunds = await tx.db
    .selectFrom("provider_orders")
    .select("payment_id")
    .where("deposit_id", "=", deposit.id)
    .where("status", "not in", ["failed", "reversed"])
    .execute();

  let left = deposit.status === "credited" ? deposit.amount - deposit.returned : paid;
  return payments
    .filter(({ paymentId }) => !refunds.some(({ payment_id }) => payment_id === paymentId))
    .flatMap(({ paymentId: payment_id, amount: whole }) => {
      const amount = Math.min(whole, left);
      left -= amount;
      return amount > 0 ? { payment_id, amount } : [];
    });
}

/** Has the provider send a deposit's payments back. A credited one leaves the wallet first. */
export async function refund(
  tx: Tx,
  providers: Providers,
  { id, reason }: RequestOf<typeof refundDeposit>,
): Promise<Returned> {
  const deposit = await lockDeposit(tx, await findDeposit(tx.db, id, {}));
  const { member_id: memberId, channel: provider, status } = deposit;
  if (!providers.get(provider)?.refunds) throw refusal("no_provider");
  const payments = await refundable(tx, deposit);
  const amount = payments.reduce((sum, payment) => sum + payment.amount, 0);
  if (amount === 0) throw refusal("nothing_to_return");

  if (status === "review") await rejectReviewed(tx, { id, reason });
  if (status === "credited") {
    await checkNoDebt(tx.db, memberId);
    const [key, from, to] = [`refund:${randomUUID()}`, cashOf(memberId), HOUSE.payments];
    await transfer(tx, { key, reason: "depositRefund", remark: reason, amount, from, to });
    await addReturned(tx, deposit, amount);
    await tx.state("cashTakenOut", { memberId, forfeitBonus: true });
  }
  const order = { provider, member_id: memberId, deposit_id: id, despite_lock: true };
  for (const payment of payments) await placeOrder(tx, { ...order, ...payment });
  return { id, amount };
}

/** A refund that fails goes back to the wallet if it came from there, and the operator is told. */
export async function endRefund(tx: Tx, order: Order, report: OrderReport): Promise<void> {
  const { id, provider, member_id: memberId, amount } = order;
  if (report.status === "paid") return writeLetter(tx, "depositRefunded", { memberId, amount });

  const deposit = await findDeposit(tx.db, order.deposit_id ?? "", {});
  if (deposit.status === "credited") {
    const [from, to] = [HOUSE.payments, cashOf(memberId)];
    await transfer(tx, { key: `refund:${id}`, reason: "depositRefund", amount, from, to });
    await addReturned(tx, deposit, -amount);
  }
  const figures = { ours: amount, theirs: 0, note: report.reason };
  await reportDifference(tx, provider, { kind: "refund", reference: id, memberId, ...figures });
}

/** Records that the payer's bank has taken a deposit back. What the wallet lacks becomes a debt. */
export async function recordChargeback(
  tx: Tx,
  { id, amount: part, reason }: RequestOf<typeof chargeBack>,
): Promise<Returned> {
  const deposit = await lockDeposit(tx, await findDeposit(tx.db, id, {}));
  const left = deposit.status === "credited" ? deposit.amount - deposit.returned : 0;
  if (left === 0) throw refusal("nothing_to_return");
  const [memberId, amount] = [deposit.member_id, part ?? left];
  checkRange(amount, { min: 1, max: left });

  await takeBackDeposit(tx, { memberId, depositId: id, amount, remark: reason });
  await addReturned(tx, deposit, amount);
  await tx.state("cashTakenOut", { memberId, forfeitBonus: true });
  await writeLetter(tx, "depositChargedBack", { memberId, amount, reason });
  tx.wake(`job:${TELL_DEBTS}`);
  return { id, amount };
}
