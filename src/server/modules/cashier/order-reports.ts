import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import { refusal } from "../../../protocol/errors";
import type { listOrders, settleOrder } from "../../../protocol/providers/office-calls";
import { staleHint } from "../../cluster/stale-hint";
import { knownId } from "../../db/ids";
import { readPage } from "../../db/paging";
import type { Db } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import { clearDifferences, reportDifference } from "../../providers/differences";
import type { OrderReport } from "../../providers/kit";
import type { Tx } from "../../services";
import { isUnderWay, kindOf, type Order, UNDER_WAY } from "./orders";
import { endPayout } from "./payouts";
import { endRefund } from "./refunds";

async function lockOrder(tx: Tx, id: string, owner: { provider?: string }): Promise<Order> {
  const find = () =>
    tx.db
      .selectFrom("provider_orders")
      .selectAll()
      .where((where) => where.and({ id: knownId(id, "order_not_found"), ...owner }))
      .executeTakeFirstOrThrow(() => refusal("order_not_found"));
  await lockMember(tx, (await find()).member_id);
  return find();
}

/** Reports come late, repeated and out of order, so a status only ever moves forward. */
function verdictOn(order: Order, { status, amount }: OrderReport): "apply" | "ignore" | "differs" {
  if (status === "pending") return order.status === "sending" ? "apply" : "ignore";
  if (status === order.status || order.status === "reversed") return "ignore";
  if (order.status === "failed") return status === "paid" ? "differs" : "ignore";
  if (amount !== undefined && amount !== order.amount) return "differs";
  return order.status === "paid" && status === "failed" ? "differs" : "apply";
}

async function moveOn(tx: Tx, order: Order, report: OrderReport): Promise<void> {
  const { status } = report;
  await tx.db.updateTable("provider_orders").set({ status }).where("id", "=", order.id).execute();
  tx.wake(staleHint("queues"));
  if (status === "pending") return;
  await clearDifferences(tx, order.provider, "unconfirmed", [order.id]);
  await (kindOf(order) === "payout" ? endPayout : endRefund)(tx, order, report);
}

/** Acts on a provider's word. One that contradicts what is on record moves no money, and is queued. */
export async function applyOrderReport(
  tx: Tx,
  provider: string,
  id: string,
  report: OrderReport,
): Promise<void> {
  const order = await lockOrder(tx, id, { provider });
  const verdict = verdictOn(order, report);
  if (verdict === "apply") await moveOn(tx, order, report);
  if (verdict === "differs") {
    await reportDifference(tx, provider, {
      kind: kindOf(order),
      reference: id,
      memberId: order.member_id,
      ours: order.status === "failed" ? 0 : order.amount,
      theirs: report.status === "paid" ? (report.amount ?? order.amount) : 0,
    });
  } else if (report.status === "failed" || report.status === "reversed") {
    await tx.db
      .updateTable("provider_orders")
      .set({ check_at: null })
      .where("id", "=", id)
      .execute();
  }
}

/** The provider is still asked about it afterwards, and any other outcome becomes a difference. */
export async function settleByHand(
  tx: Tx,
  { id, outcome }: RequestOf<typeof settleOrder>,
): Promise<void> {
  const order = await lockOrder(tx, id, {});
  if (!isUnderWay(order)) throw refusal("order_ended");
  await moveOn(tx, order, { status: outcome, canRetry: true });
}

export async function pageOfOrders(
  db: Db,
  page: RequestOf<typeof listOrders>,
): Promise<ResponseOf<typeof listOrders>> {
  const open = db
    .selectFrom("provider_orders as o")
    .innerJoin("members as m", "m.id", "o.member_id")
    .select(["o.id", "m.id as memberId", "m.username", "provider", "amount", "withdrawal_id"])
    .select([
      sql<string>`iso_time(o.created_at)`.as("at"),
      sql<boolean>`o.status = 'pending'`.as("isAccepted"),
    ])
    .where("o.status", "in", UNDER_WAY)
    .orderBy("o.created_at")
    .orderBy("o.id");
  const { rows, totalPages } = await readPage(open, page);
  const content = rows.map(({ withdrawal_id, ...row }) => ({
    ...row,
    kind: kindOf({ withdrawal_id }),
  }));
  return { content, totalPages };
}
