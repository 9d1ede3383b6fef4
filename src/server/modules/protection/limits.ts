import type { Selectable } from "kysely";
import type { Limit, LimitKind, LimitPeriod } from "../../../protocol/calls/protection";
import { refusal } from "../../../protocol/errors";
import type { Tables } from "../../db/schema";
import type { Tx } from "../../services";
import { usedSince } from "./usage";

const HOUR_MS = 60 * 60_000;
const PERIOD_HOURS: Record<LimitPeriod, number> = { day: 24, week: 7 * 24, month: 30 * 24 };

type Stored = Selectable<Tables["limits"]>;
type Name = Pick<Stored, "member_id" | "kind" | "period">;
type Reading = Pick<Tx, "db" | "now">;

function limitsOf({ db }: Reading, name: Partial<Name>): Promise<Stored[]> {
  return db
    .selectFrom("limits")
    .selectAll()
    .where((where) => where.and(name))
    .orderBy("kind")
    .orderBy("period")
    .execute();
}

function usedOf({ db, now }: Reading, { member_id, kind, period }: Name): Promise<number> {
  // The period leaves out its own first moment, so what was used frees up exactly a period later.
  const since = new Date(now.getTime() - PERIOD_HOURS[period] * HOUR_MS + 1);
  return usedSince(db, member_id, kind, since);
}

export async function readLimits(reading: Reading, memberId: string): Promise<Limit[]> {
  const limits: Limit[] = [];
  for (const limit of await limitsOf(reading, { member_id: memberId })) {
    const { kind, period, amount, looser_from: from, looser_amount } = limit;
    limits.push({
      kind,
      period,
      amount,
      used: Math.max(0, await usedOf(reading, limit)),
      looser: from && {
        amount: looser_amount,
        from: from.toISOString(),
        ready: from <= reading.now,
      },
    });
  }
  return limits;
}

/** The first of these kinds of limit that `amount` more would pass. */
export async function limitPassed(
  tx: Tx,
  memberId: string,
  kinds: readonly LimitKind[],
  amount: number,
): Promise<LimitKind | undefined> {
  for (const limit of await limitsOf(tx, { member_id: memberId })) {
    if (kinds.includes(limit.kind) && (await usedOf(tx, limit)) + amount > limit.amount)
      return limit.kind;
  }
  return undefined;
}

/** Puts an amount in force, and drops any change that was waiting. */
async function putInForce({ db }: Tx, name: Name, amount: number | null): Promise<void> {
  await db
    .deleteFrom("limits")
    .where((where) => where.and(name))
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
  const [limit] = await limitsOf(tx, name);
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
  const [limit] = await limitsOf(tx, name);
  if (!limit || !hasWaited(tx, limit)) throw refusal("limit_not_ready");
  await putInForce(tx, name, limit.looser_amount);
}
