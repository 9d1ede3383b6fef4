import { sql } from "kysely";
import type { Db } from "../../db/schema";
import { DAY_MS } from "../../periods";
import { reportDifference } from "../../providers/differences";
import type { OrderReport, Sender } from "../../providers/kit";
import { nextCheck, pollEach, unlessStopped } from "../../providers/polling";
import { moneyOf, type Provider } from "../../providers/provider";
import { readingOf, type Services, type Tx } from "../../services";
import { applyOrderReport } from "./order-reports";
import { isUnderWay, type Order, UNDER_WAY } from "./orders";
import { payoutOf } from "./payouts";

/** A payout can be reversed days after it was paid. */
const WATCH_FOR_MS = 30 * DAY_MS;
const MAX_WAIT_MS = { underWay: 10 * 60_000, ended: DAY_MS / 2 };
/** An order that stays so long in one of these goes to the operator. */
const OVERDUE_MS: Partial<Record<Order["status"], number>> = {
  sending: 60 * 60_000,
  pending: DAY_MS,
};

/** Those under way first, since their members are waiting. */
async function claim(tx: Tx, provider: string): Promise<Order | undefined> {
  const order = await tx.db
    .selectFrom("provider_orders")
    .selectAll()
    .where("provider", "=", provider)
    .where("check_at", "<=", tx.now)
    .orderBy(sql`status = any(${UNDER_WAY}::text[])`, "desc")
    .orderBy("check_at")
    .limit(1)
    .forNoKeyUpdate()
    .skipLocked()
    .executeTakeFirst();
  if (!order) return undefined;

  const { id, status, amount: ours, member_id: memberId, created_at } = order;
  const ageMs = tx.now.getTime() - created_at.getTime();
  const check_at = nextCheck(
    tx.now,
    created_at,
    MAX_WAIT_MS[isUnderWay(order) ? "underWay" : "ended"],
  );
  const isLast = !isUnderWay(order) && ageMs >= WATCH_FOR_MS;
  await tx.db
    .updateTable("provider_orders")
    .set({ check_at: isLast ? null : check_at })
    .where("id", "=", id)
    .execute();
  if (ageMs >= (OVERDUE_MS[status] ?? Infinity))
    await reportDifference(tx, provider, { kind: "unconfirmed", reference: id, memberId, ours });
  return order;
}

/** An operator may have ended it or locked its member meanwhile, or a debt arisen. */
async function mayGoOut(db: Db, { id }: Order): Promise<boolean> {
  const unsent = await db
    .selectFrom("provider_orders as o")
    .innerJoin("members as m", "m.id", "o.member_id")
    .select("o.id")
    .where((where) => where.and({ "o.id": id, "o.status": "sending" }))
    .where(sql<boolean>`(o.despite_lock or m.lock_reason is null)`)
    .where(sql<boolean>`not exists (select from debts where member_id = m.id and owed > 0)`)
    .executeTakeFirst();
  return unsent !== undefined;
}

/** An operator may have given up on an earlier try that the provider had taken after all. */
async function hasLiveForerunner<Question>(
  db: Db,
  sender: Sender<Question>,
  question: Question,
  { provider, withdrawal_id }: Order,
): Promise<boolean> {
  if (withdrawal_id === null) return false;
  const forerunners = await db
    .selectFrom("provider_orders")
    .select(["id", "amount"])
    .where((where) => where.and({ provider, withdrawal_id, status: "failed" }))
    .execute();
  for (const forerunner of forerunners) {
    const found = await sender.find({ ...question, ...forerunner });
    if (found?.status === "pending" || found?.status === "paid") return true;
  }
  return false;
}

/** An order is sent only if the provider has never acknowledged it, and now says that it lacks it. */
async function sendOrFind<Question>(
  { db }: Services,
  sender: Sender<Question> | undefined,
  question: Question,
  order: Order,
): Promise<OrderReport | undefined> {
  const found = await sender?.find(question);
  if (found || !sender || order.status !== "sending") return found;
  if (await hasLiveForerunner(db, sender, question, order)) return undefined;
  return (await mayGoOut(db, order)) ? sender.send(question) : undefined;
}

async function ask(services: Services, { payouts, refunds }: Provider, order: Order) {
  const { id, amount, withdrawal_id, deposit_id, payment_id } = order;
  if (withdrawal_id !== null) {
    const payout = await payoutOf(readingOf(services), services.vault, withdrawal_id);
    return sendOrFind(services, payouts, { ...payout, id, amount }, order);
  }
  const money = moneyOf(services.installation.settings);
  const payment = { depositId: deposit_id ?? "", paymentId: payment_id ?? undefined };
  return sendOrFind(services, refunds, { id, amount, ...money, ...payment }, order);
}

/** Sends new orders, and asks about the others, since a provider's word may never come. */
export function pollOrders(services: Services, name: string, provider: Provider): Promise<void> {
  return pollEach(
    () => services.transact((tx) => claim(tx, name)),
    async (order) => {
      const report = await unlessStopped(services, ask(services, provider, order));
      if (report) await services.transact((tx) => applyOrderReport(tx, name, order.id, report));
    },
  );
}
