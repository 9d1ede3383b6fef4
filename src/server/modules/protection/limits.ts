import type { Selectable } from "kysely";
import {
  type Limit,
  LIMIT_KINDS,
  type LimitKind,
  type LimitPeriod,
} from "../../../protocol/calls/protection";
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

/** The member's limits of these kinds, each with how much of it has been used. */
async function withUsage(
  reading: Reading,
  memberId: string,
  kinds: readonly LimitKind[],
): Promise<(Stored & { used: number })[]> {
  const all = await limitsOf(reading, { member_id: memberId });
  const limits = all.filter(({ kind }) => kinds.includes(kind));
  return Promise.all(
    limits.map(async (limit) => {
      // A period leaves out its own first moment, so what was used frees up exactly a period later.
      const since = new Date(reading.now.getTime() - PERIOD_HOURS[limit.period] * HOUR_MS + 1);
      return { ...limit, used: await usedSince(reading.db, memberId, limit.kind, since) };
    }),
  );
}

export async function readLimits(reading: Reading, memberId: string): Promise<Limit[]> {
  const limits = await withUsage(reading, memberId, LIMIT_KINDS);
  return limits.map(({ kind, period, amount, used, looser_from: from, looser_amount }) => ({
    kind,
    period,
    amount,
    used: Math.max(0, used),
    looser: from && { amount: looser_amount, from: from.toISOString(), ready: from <= reading.now },
  }));
}

/** The first of these kinds of limit that `amount` more would pass. */
export async function limitPassed(
  tx: Tx,
  memberId: string,
  kinds: readonly LimitKind[],
  amount: number,
): Promise<LimitKind | undefined> {
  const limits = await withUsage(tx, memberId, kinds);
  return limits.find((limit) => limit.used + amount > limit.amount)?.kind;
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
