import { sql } from "kysely";
import { jsonArrayFrom } from "kysely/helpers/postgres";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import type * as calls from "../../../protocol/office/calls";
import { refusal } from "../../../protocol/errors";
import { knownId } from "../../db/ids";
import { readPage } from "../../db/paging";
import { appendEvent } from "../../events/event-log";
import type { ModuleContext } from "../../module";
import type { Tx } from "../../services";
import { writeLetter } from "../messages";
import { admitDeposit, close, credit, type Deposit, findDeposit, lockDeposit } from "./deposits";
import { paymentsIn, reportsBy } from "./payment-reports";

type Decided = ResponseOf<typeof calls.approveDeposit>;

export async function pageOfDeposits(
  { db, providers }: Pick<ModuleContext, "db" | "providers">,
  { status, memberId, ...page }: RequestOf<typeof calls.listDeposits>,
): Promise<ResponseOf<typeof calls.listDeposits>> {
  const all = db
    .selectFrom("deposits as d")
    .innerJoin("members as m", "m.id", "d.member_id")
    .select(["d.id", "d.member_id as memberId", "m.username", "d.channel", "d.amount", "d.status"])
    .select((outer) => [
      "d.created_at",
      "d.returned",
      sql<number>`(
        select coalesce(sum(amount), 0)::bigint from provider_orders
        where deposit_id = d.id and status not in ('failed', 'reversed'))`.as("refunded"),
      jsonArrayFrom(
        outer
          .selectFrom("payment_reports as r")
          .select(["r.payment_id", "r.amount"])
          .whereRef("r.deposit_id", "=", "d.id")
          .orderBy("r.position"),
      ).as("reports"),
    ])
    .$if(memberId !== undefined, (query) =>
      query.where("d.member_id", "=", knownId(memberId ?? "", "member_not_found")),
    )
    .orderBy("d.created_at", memberId === undefined ? "asc" : "desc")
    .orderBy("d.id");
  const { rows, totalPages } = await readPage(
    status ? all.where("d.status", "=", status) : all,
    page,
  );
  const content = rows.map(({ reports, created_at, ...row }) => ({
    ...row,
    ...paymentsIn(reports),
    canRefund: providers.get(row.channel)?.refunds !== undefined,
    at: created_at.toISOString(),
  }));
  return { content, totalPages };
}

async function takeFromReview(tx: Tx, id: string): Promise<Deposit> {
  const deposit = await lockDeposit(tx, await findDeposit(tx.db, id, {}));
  if (deposit.status !== "review") throw refusal("deposit_not_in_review");
  await tx.db.updateTable("deposits").set({ decided_at: tx.now }).where("id", "=", id).execute();
  return deposit;
}

/** The deposit becomes one of the credited amount, so that records agree with the ledger. */
export async function creditReviewed(
  tx: Tx,
  { id, amount }: RequestOf<typeof calls.approveDeposit>,
): Promise<Decided> {
  const deposit = await takeFromReview(tx, id);
  if (amount > paymentsIn(await reportsBy(tx.db, "deposit_id", id).execute()).paid)
    throw refusal("invalid_request", "amount: must not be above what the provider reported");
  await admitDeposit(tx, deposit.member_id, amount);

  await tx.db.updateTable("deposits").set({ amount }).where("id", "=", id).execute();
  return { id, status: await credit(tx, { ...deposit, amount }) };
}

/** Moves no money: what was paid goes back through the provider. */
export async function rejectReviewed(
  tx: Tx,
  { id, reason }: RequestOf<typeof calls.rejectDeposit>,
): Promise<Decided> {
  const deposit = await takeFromReview(tx, id);
  const { member_id: memberId, amount } = deposit;
  await appendEvent(tx, memberId, { type: "deposit.failed", data: { id, amount } });
  await writeLetter(tx, "depositRejected", { memberId, amount, reason, reports: "deposit.failed" });
  return { id, status: await close(tx, deposit, "failed") };
}
