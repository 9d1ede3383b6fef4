import { MAX_AMOUNT } from "../../../protocol/money/money";
import type { Db } from "../../db/schema";
import { transactEach } from "../../jobs/each";
import { cashOf, HOUSE, transfer } from "../../ledger/transfer";
import type { Services, Tx } from "../../services";

export function unpaidStatements(db: Db): Promise<{ id: string; period_end: Date }[]> {
  return db
    .selectFrom("statements")
    .select(["id", "period_end"])
    .where("paid_at", "is", null)
    .where("amount", ">", 0)
    .orderBy("period_end")
    .execute();
}

/** Whoever marks the statement as paid pays it. One movement has a limit, so a vast one takes more. */
export async function payStatement(tx: Tx, id: string): Promise<void> {
  const statement = await tx.db
    .updateTable("statements")
    .set({ paid_at: tx.now })
    .where("id", "=", id)
    .where("paid_at", "is", null)
    .returning(["member_id", "kind", "period_start", "period_end", "amount"])
    .executeTakeFirst();
  if (!statement) return;

  const { member_id: memberId, kind } = statement;
  const period = {
    periodStart: statement.period_start.toISOString(),
    periodEnd: statement.period_end.toISOString(),
  };
  for (let paid = 0; paid < statement.amount; paid += MAX_AMOUNT) {
    const amount = Math.min(statement.amount - paid, MAX_AMOUNT);
    await transfer(tx, {
      key: `statement:${id}:${paid}`,
      reason: kind === "dividend" ? "dividend" : "salary",
      amount,
      from: HOUSE.agents,
      to: cashOf(memberId),
      event: { type: "salary.settled", data: { kind, ...period, amount, statementId: id } },
    });
  }
}

/** Each in a transaction of its own, so no agent waits on another. One that fails is tried again. */
export async function payStatements(services: Services): Promise<void> {
  await transactEach(services, await unpaidStatements(services.db), (tx, { id }) =>
    payStatement(tx, id),
  );
}
