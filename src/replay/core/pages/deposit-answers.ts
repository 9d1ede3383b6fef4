import * as calls from "../../../protocol/cashier/deposit-calls";
import { refusal } from "../../../protocol/errors";
import { getDepositRecord } from "../../../protocol/records/calls";
import { answer } from "../mock-answer";
import type { MockAccount, MockOrder } from "../mock-state";
import { having, reportOf, sum } from "./paging";

const SANDBOX = { channel: "sandbox", title: null, returned: 0, paymentUrl: "about:blank" };

/** An event is about the order with its id, or else the oldest unpaid one of its amount. */
function depositsOf({ log, orders }: MockAccount): MockOrder[] {
  const deposits = new Map(orders.map((order) => [order.id, order]));
  for (const event of log.logged("deposit.credited", "deposit.failed")) {
    const { id, amount } = event.data;
    const isIt = (order: MockOrder): boolean =>
      deposits.get(order.id)?.status === "pending" &&
      order.amount === amount &&
      order.at <= event.at;
    const order = deposits.get(id) ?? orders.find(isIt) ?? { ...SANDBOX, id, at: event.at };
    const isExpired = "expired" in event.data && event.data.expired;
    const status =
      event.type === "deposit.credited" ? "credited" : isExpired ? "expired" : "failed";
    deposits.set(order.id, { ...order, amount, status });
  }
  return [...deposits.values()];
}

function depositOf(account: MockAccount, id: string): MockOrder {
  const [deposit] = having(depositsOf(account), { id });
  if (!deposit) throw refusal("deposit_not_found");
  return deposit;
}

/** An order moves no money: the scenario's event does. */
export const DEPOSIT_ANSWERS = [
  answer(calls.createDeposit, ({ account, request: { amount, channel } }) => {
    const { orders } = account();
    const [id, at] = [`order-${orders.length + 1}`, new Date().toISOString()];
    orders.push({ ...SANDBOX, id, at, amount, channel, status: "pending" });
    return depositOf(account(), id);
  }),
  answer(calls.cancelDeposit, ({ account, request: { id } }) => {
    const deposit = depositOf(account(), id);
    return deposit.status === "pending" ? Object.assign(deposit, { status: "cancelled" }) : deposit;
  }),
  answer(calls.getDeposit, ({ account, request: { id } }) => depositOf(account(), id)),
  answer(getDepositRecord, ({ account, request }) =>
    reportOf(having(depositsOf(account()), { status: request.status }), request, (rows) => ({
      credited: sum(rows, ({ status, amount }) => status === "credited" && amount),
      pending: sum(rows, ({ status, amount }) => status === "pending" && amount),
    })),
  ),
];
