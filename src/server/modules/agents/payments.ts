import { type Selectable, sql } from "kysely";
import { MAX_AMOUNT } from "../../../protocol/money/money";
import type { Db, Tables } from "../../db/schema";
import { transactEach } from "../../jobs/each";
import { cashOf, HOUSE, type Transfer, transfer } from "../../ledger/transfer";
import type { Services, Tx } from "../../services";

/** A bet waits for at most this many payments, if its member is among those paid. */
const BATCH = 50;

export function unpaidStatements(
  db: Db,
): Promise<Pick<Statement, "id" | "member_id" | "period_end">[]> {
  return db
    .selectFrom("statements")
    .select(["id", "member_id", "period_end"])
    .where("paid_at", "is", null)
    .where("amount", ">", 0)
    .orderBy("period_end")
    .execute();
}

type Statement = Pick<
  Selectable<Tables["statements"]>,
  "id" | "member_id" | "kind" | "period_start" | "period_end" | "amount"
>;

/** One movement has a limit, so a vast statement takes more. */
function* transfersFor(statement: Statement): Generator<Transfer> {
  const { id, member_id: memberId, kind } = statement;
  const period = {
    periodStart: statement.period_start.toISOString(),
    periodEnd: statement.period_end.toISOString(),
  };
  for (let paid = 0; paid < statement.amount; paid += MAX_AMOUNT) {
    const amount = Math.min(statement.amount - paid, MAX_AMOUNT);
    yield {
      key: `statement:${id}:${paid}`,
      reason: kind === "dividend" ? "dividend" : "salary",
      amount,
      from: HOUSE.agents,
      to: cashOf(memberId),
      event: { type: "salary.settled", data: { kind, ...period, amount, statementId: id } },
    };
  }
}

/** Whoever marks a statement as paid pays it. */
async function pay(tx: Tx, ids: readonly string[]): Promise<void> {
  const statements = await tx.db
    .updateTable("statements")
    .set({ paid_at: tx.now })
    .where("id", "=", sql<string>`any(${ids})`)
    .where("paid_at", "is", null)
    .returning(["id", "member_id", "kind", "period_start", "period_end", "amount"])
    .execute();
  statements.sort((a, b) => a.period_end.getTime() - b.period_end.getTime());
  await transfer(tx, ...statements.flatMap((statement) => [...transfersFor(statement)]));
}

export const payStatement = (tx: Tx, id: string): Promise<void> => pay(tx, [id]);

/** Leaves out those that it would have to wait for. */
async function payThoseFree(tx: Tx, ids: readonly string[]): Promise<void> {
  const { rows } = await sql<{ id: string }>`
    select s.id from statements s join members m on m.id = s.member_id
    where s.id = any(${ids}) for no key update skip locked`.execute(tx.db);
  await pay(
    tx,
    rows.map(({ id }) => id),
  );
}

function inBatches(statements: readonly { id: string }[]): string[][] {
  return Array.from({ length: Math.ceil(statements.length / BATCH) }, (_, index) =>
    statements.slice(index * BATCH, (index + 1) * BATCH).map(({ id }) => id),
  );
}

/**
 * Pays in batches, two at a time and never of the same member. What a batch left out or failed on then
 * gets a transaction of its own, so that no agent waits on another. One that fails there too is tried
 * again on the next run.
 */
export async function payStatements(services: Services): Promise<void> {
  const unpaid = await unpaidStatements(services.db);
  if (unpaid.length === 0) return;
  // Ids are random, so their first digit splits the members evenly.
  const halves = [/^[0-7]/, /^[^0-7]/].map((half) =>
    unpaid.filter(({ member_id }) => half.test(member_id)),
  );
  await Promise.allSettled(
    halves.map((half) => transactEach(services, inBatches(half), payThoseFree)),
  );
  await transactEach(services, await unpaidStatements(services.db), (tx, { id }) =>
    payStatement(tx, id),
  );
}
