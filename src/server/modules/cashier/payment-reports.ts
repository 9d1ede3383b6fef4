import type { Selectable } from "kysely";
import type { Payment } from "../../../protocol/office/calls";
import type { Db, Tables } from "../../db/schema";

type Report = Selectable<Tables["payment_reports"]>;

/** A report that names no payment cannot be told from any other. */
export function isSamePayment(one: string | null, other: string | null): boolean {
  return one === null || other === null || one === other;
}

/** Oldest first. */
export function reportsBy(db: Db, column: "order_id" | "deposit_id", id: string) {
  return db.selectFrom("payment_reports").selectAll().where(column, "=", id).orderBy("position");
}

/** Each payment at its newest amount, from reports that are oldest first. */
export function paymentsIn(reports: readonly Pick<Report, "payment_id" | "amount">[]): {
  payments: Payment[];
  paid: number;
} {
  const payments: Payment[] = [];
  for (const { payment_id: paymentId, amount } of reports) {
    const known = payments.find((payment) => isSamePayment(payment.paymentId, paymentId));
    if (known) {
      known.earlierAmounts.push(known.amount);
      known.amount = amount;
      known.paymentId ??= paymentId;
    } else payments.push({ paymentId, amount, earlierAmounts: [] });
  }
  return { payments, paid: payments.reduce((sum, { amount }) => sum + amount, 0) };
}
