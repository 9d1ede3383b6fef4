import { type Selectable, sql, type Updateable } from "kysely";
import type { Protection } from "../../../protocol/calls/protection";
import { refusal } from "../../../protocol/errors";
import type { Db, Tables } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import type { Services, Tx } from "../../services";
import { announceChange } from "./changed";
import { playSince } from "./usage";

/** So long without a bet ends a sitting. */
const BREAK_MINUTES = 30;

type Check = Tables["reality_checks"];

function findCheck(db: Db, memberId: string): Promise<Selectable<Check> | undefined> {
  return db
    .selectFrom("reality_checks")
    .selectAll()
    .where("member_id", "=", memberId)
    .executeTakeFirst();
}

function update({ db }: Tx, memberId: string, change: Updateable<Check>) {
  return db.updateTable("reality_checks").set(change).where("member_id", "=", memberId);
}

export async function readRealityCheck(
  db: Db,
  memberId: string,
): Promise<Pick<Protection, "realityCheckMinutes" | "dueCheck">> {
  const check = await findCheck(db, memberId);
  const realityCheckMinutes = check?.interval_minutes ?? null;
  if (!check?.is_due || !check.started_at || !check.counted_from)
    return { realityCheckMinutes, dueCheck: null };

  const dueAtMs = check.counted_from.getTime() + check.interval_minutes * 60_000;
  const playedMs = dueAtMs - check.started_at.getTime();
  const { staked, net } = await playSince(db, memberId, check.started_at);
  return { realityCheckMinutes, dueCheck: { playedMs, staked, net } };
}

export async function chooseInterval(
  { db }: Tx,
  memberId: string,
  minutes: number | null,
): Promise<void> {
  if (minutes === null) {
    await db.deleteFrom("reality_checks").where("member_id", "=", memberId).execute();
    return;
  }
  await db
    .insertInto("reality_checks")
    .values({ member_id: memberId, interval_minutes: minutes })
    .onConflict((conflict) =>
      conflict.column("member_id").doUpdateSet({ interval_minutes: minutes }),
    )
    .execute();
}

/** Counts a bet into the sitting, or refuses it while a check awaits its answer. */
export async function noteBet(tx: Tx, memberId: string): Promise<void> {
  const check = await findCheck(tx.db, memberId);
  if (!check) return;
  if (check.is_due) throw refusal("reality_check_due");

  const pauseMs = tx.now.getTime() - (check.last_bet_at?.getTime() ?? 0);
  const newSitting = pauseMs >= BREAK_MINUTES * 60_000 && {
    started_at: tx.now,
    counted_from: tx.now,
  };
  await update(tx, memberId, { last_bet_at: tx.now, ...newSitting }).execute();
}

export async function answerCheck(tx: Tx, memberId: string, stop: boolean): Promise<void> {
  const sitting = stop
    ? { started_at: null, last_bet_at: null, counted_from: null }
    : { counted_from: tx.now };
  await update(tx, memberId, { is_due: false, ...sitting })
    .where("is_due", "=", true)
    .execute();
}

/** Raises each check whose interval ran out during a sitting. */
export async function raiseDueChecks({ db, clock, transact }: Services): Promise<void> {
  const dueAt = sql`counted_from + make_interval(mins => interval_minutes)`;
  const fallsDue = sql<boolean>`not is_due and ${dueAt} <= ${clock.now()}
    and ${dueAt} <= last_bet_at + make_interval(mins => ${BREAK_MINUTES})`;

  const due = await db.selectFrom("reality_checks").select("member_id").where(fallsDue).execute();
  for (const { member_id } of due) {
    await transact(async (tx) => {
      await lockMember(tx, member_id);
      const { numUpdatedRows } = await update(tx, member_id, { is_due: true })
        .where(fallsDue)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0n) await announceChange(tx, member_id);
    });
  }
}
