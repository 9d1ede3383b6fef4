import { type Insertable, type Selectable, sql } from "kysely";
import { staleHint } from "../../cluster/stale-hint";
import type { Tables } from "../../db/schema";
import type { Tx } from "../../services";

// An order tells a provider to send money: a withdrawal's payout, or a payment's refund.

export type Order = Selectable<Tables["provider_orders"]>;

export const UNDER_WAY = ["sending", "pending"] as const;

export const isUnderWay = ({ status }: Order): boolean =>
  status === "sending" || status === "pending";

export const kindOf = (order: Pick<Order, "withdrawal_id">): "payout" | "refund" =>
  order.withdrawal_id === null ? "refund" : "payout";

export const ordersJob = (provider: string): string => `${provider}: poll orders`;

/**
 * A job sends it once this has committed, so the order is on record before the provider hears of it. Its
 * id follows from its cause, so one that a restore has undone is found at the provider when it is placed again.
 */
export async function placeOrder(
  tx: Tx,
  order: Omit<Insertable<Tables["provider_orders"]>, "id" | "created_at">,
): Promise<void> {
  const { withdrawal_id = null, deposit_id = null } = order;
  const id = sql<string>`(
    select encode(substr(sha256(concat(${withdrawal_id ?? deposit_id}::text, count(*))::bytea), 1, 16), 'hex')::uuid
    from provider_orders where withdrawal_id = ${withdrawal_id} or deposit_id = ${deposit_id})`;
  await tx.db
    .insertInto("provider_orders")
    .values({ ...order, id, created_at: tx.now, check_at: tx.now })
    .execute();
  tx.wake(`job:${ordersJob(order.provider)}`);
  tx.wake(staleHint("queues"));
}
