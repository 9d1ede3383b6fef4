import { type Selectable, sql } from "kysely";
import type { Limit } from "../../../protocol/protection/calls";
import { refusal } from "../../../protocol/errors";
import type { Tables } from "../../db/schema";
import type { Tx } from "../../services";

const HOUR_MS = 60 * 60_000;

type Stored = Selectable<Tables["limits"]>;
type Name = Pick<Stored, "member_id" | "kind" | "period" | "set_by">;
type Reading = Pick<Tx, "db" | "now">;

function limitsOf({ db }: Reading, name: Partial<Name>) {
  return db
    .selectFrom("limits")
    .selectAll()
    .where((where) => where.and(name))
    .orderBy("kind")
    .orderBy("period");
}

export async function readLimits(
  reading: Reading,
  memberId: string,
  set_by: Name["set_by"],
): Promise<Limit[]> {
  const limits = await limitsOf(reading, { member_id: memberId, set_by })
    .select(sql<number>`limit_used(limits, ${reading.now})`.as("used"))
    .execute();
  return limits.map(({ kind, period, amount, used, looser_from: from, looser_amount }) => ({
    kind,
    period,
    amount,
    used: Math.max(0, used),
    looser: from && { amount: looser_amount, from: from.toISOString(), ready: from <= reading.now },
  }));
}

/** Puts an amount in force, and drops any change that was waiting. */
export async function putInForce(
  { db, now }: Tx,
  name: Name,
  amount: number | null,
): Promise<void> {
  const earlier = await db
    .deleteFrom("limits")
    .where((where) => where.and(name))
    .returning("amount")
    .executeTakeFirst();
  const before = earlier?.amount ?? null;
  if (before !== amount)
    await db
      .insertInto("limit_changes")
      .values({ ...name, at: now, before, after: amount })
      .execute();
  if (amount === null) return;
  await db
    .insertInto("limits")
    .values({ ...name, amount })
    .execute();
}

const hasWaited = ({ now }: Tx, { looser_from }: Stored): boolean =>
  looser_from !== null && looser_from <= now;

/** Tightens at once. A loosening waits, and takes effect when it is asked for again afterwards. */
export async function changeLimit(tx: Tx, name: Name, amount: number | null): Promise<void> {
  const [limit] = await limitsOf(tx, name).execute();
  if (!limit || (amount !== null && amount <= limit.amount)) return putInForce(tx, name, amount);

  if (limit.looser_from && limit.looser_amount === amount) {
    if (hasWaited(tx, limit)) await putInForce(tx, name, amount);
    return;
  }
  const looser_from = new Date(tx.now.getTime() + tx.settings.limitWaitHours * HOUR_MS);
  await tx.db
    .updateTable("limits")
    .set({ looser_from, looser_amount: amount })
    .where((where) => where.and(name))
    .execute();
}

export async function confirmLooserLimit(tx: Tx, name: Name): Promise<void> {
  const [limit] = await limitsOf(tx, name).execute();
  if (!limit || !hasWaited(tx, limit)) throw refusal("limit_not_ready");
  await putInForce(tx, name, limit.looser_amount);
}

export async function isOfferedLimit({ db }: Reading, memberId: string): Promise<boolean> {
  const { rows } = await sql`
    select where not exists (select from deposits where member_id = ${memberId} and status = 'credited')
      and not exists (
        select from limits where member_id = ${memberId} and kind = 'deposit' and set_by = 'member')`.execute(
    db,
  );
  return rows.length > 0;
}
