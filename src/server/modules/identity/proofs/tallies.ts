import { sql } from "kysely";
import { refusal } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";

const LOCK_MINUTES = 5;

/** Adds one, and returns the count. It starts again once `minutes` have passed since the first. */
export async function tally(db: Db, subject: string, minutes: number): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    insert into tallies as t values (${subject}, 1, now() + ${minutes} * interval '1 minute')
    on conflict (subject) do update set
      count = case when t.expires_at > now() then t.count + 1 else 1 end,
      expires_at = case when t.expires_at > now() then t.expires_at else excluded.expires_at end
    returning count`.execute(db);
  return rows[0]?.count ?? 0;
}

export async function countOf(db: Db, subject: string): Promise<number> {
  const row = await db
    .selectFrom("tallies")
    .select("count")
    .where("subject", "=", subject)
    .where("expires_at", ">", sql<Date>`now()`)
    .executeTakeFirst();
  return row?.count ?? 0;
}

export async function clearTally(db: Db, subject: string): Promise<void> {
  await db.deleteFrom("tallies").where("subject", "=", subject).execute();
}

/**
 * Tries a secret, and locks its subject for five minutes after `maxFailures`. The count is read
 * again after the try, so guesses sent all at once gain nothing, and right answers never lock.
 * It must not run inside a transaction, whose rollback would forget the failure.
 */
export async function attempt(
  db: Db,
  { subject, maxFailures }: { readonly subject: string; readonly maxFailures: number },
  isRight: () => Promise<boolean>,
): Promise<boolean> {
  if ((await countOf(db, subject)) >= maxFailures) throw refusal("temporarily_locked");

  if (await isRight()) {
    const failures = await countOf(db, subject);
    if (failures >= maxFailures) throw refusal("temporarily_locked");
    if (failures > 0) await clearTally(db, subject);
    return true;
  }

  const failures = await tally(db, subject, LOCK_MINUTES);
  if (failures > maxFailures) throw refusal("temporarily_locked");
  if (failures === maxFailures) {
    await db
      .updateTable("tallies")
      .set({ expires_at: sql`now() + ${LOCK_MINUTES} * interval '1 minute'` })
      .where("subject", "=", subject)
      .execute();
  }
  return false;
}
