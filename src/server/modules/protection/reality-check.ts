import { type Selectable, sql, type Updateable } from "kysely";
import type { Protection } from "../../../protocol/protection/calls";
import type { Db, Tables } from "../../db/schema";
import { transactEach } from "../../jobs/each";
import { lockMember } from "../../ledger/member-lock";
import type { Services, Tx } from "../../services";
import { announceChange } from "./changed";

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
  const { rows } = await sql<{ staked: number; net: number }>`
    select staked, net from play_since(${memberId}, ${check.started_at})`.execute(db);
  const [{ staked, net }] = rows as [(typeof rows)[number]];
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

export async function answerCheck(tx: Tx, memberId: string, stop: boolean): Promise<void> {
  const sitting = stop
    ? { started_at: null, last_bet_at: null, counted_from: null }
    : { counted_from: tx.now };
  await update(tx, memberId, { is_due: false, ...sitting })
    .where("is_due", "=", true)
    .execute();
}

/** Raises each check whose interval ran out during a sitting. */
export async function raiseDueChecks(services: Services): Promise<void> {
  const { db, clock } = services;
  const dueAt = sql`counted_from + make_interval(mins => interval_minutes)`;
  const fallsDue = sql<boolean>`not is_due and ${dueAt} <= ${clock.now()}
    and ${dueAt} <= last_bet_at + sitting_break()`;

  const due = await db.selectFrom("reality_checks").select("member_id").where(fallsDue).execute();
  await transactEach(services, due, async (tx, { member_id }) => {
    await lockMember(tx, member_id);
    const { numUpdatedRows } = await update(tx, member_id, { is_due: true })
      .where(fallsDue)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0n) await announceChange(tx, member_id);
  });
}
