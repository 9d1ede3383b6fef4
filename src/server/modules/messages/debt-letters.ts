import { staleHint } from "../../cluster/stale-hint";
import { transactEach } from "../../jobs/each";
import { lockMember } from "../../ledger/member-lock";
import type { Services } from "../../services";
import { writeLetter } from "./letters";

export const TELL_DEBTS = "tell of debts";

/** A rollback is one statement, and so leaves it to this job to tell the member and the office. */
export async function tellOfDebts(services: Services): Promise<void> {
  const untold = await services.db
    .selectFrom("debts")
    .select(["id", "member_id"])
    .where("owed", ">", 0)
    .where("is_told", "=", false)
    .execute();

  await transactEach(services, untold, async (tx, { id, member_id: memberId }) => {
    await lockMember(tx, memberId);
    const debt = await tx.db
      .updateTable("debts")
      .set({ is_told: true })
      .where((where) => where.and({ id, is_told: false }))
      .returning(["cause", "owed"])
      .executeTakeFirst();
    if (debt?.owed) await writeLetter(tx, `${debt.cause}Debt`, { memberId, amount: debt.owed });
    tx.wake(staleHint("queues"));
  });
}
