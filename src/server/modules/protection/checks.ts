import { type RawBuilder, sql } from "kysely";
import { refusal } from "../../../protocol/errors";
import type { Db } from "../../db/schema";
import type { Reading } from "../../services";

type Obstacle =
  "excluded" | "under_review" | "deposit_limit" | "identity_required" | "account_closed";

export async function isVerified(db: Db, memberId: string): Promise<boolean> {
  const check = await db
    .selectFrom("identity_checks")
    .select("id")
    .where((where) => where.and({ member_id: memberId, status: "approved" }))
    .executeTakeFirst();
  return check !== undefined;
}

/** Before a withdrawal, and before a transfer, by which the money could leave through another account. */
export async function checkMayTakeOut({ db, settings }: Reading, memberId: string): Promise<void> {
  if (settings.identityBefore !== "never" && !(await isVerified(db, memberId)))
    throw refusal("identity_required");
}

/**
 * What stops `amount` more from coming in, as a deposit or a transfer, if anything does. It belongs in
 * the transaction that moves the money, after the member's lock is taken.
 */
export async function obstacleToDeposit(
  { db, now, settings }: Reading,
  memberId: string,
  amount: number,
): Promise<Obstacle | undefined> {
  const asking = sql<Obstacle | null>`coalesce(
    (select 'account_closed' from members where id = ${memberId} and left_at is not null),
    obstacle_to(${memberId}, '{deposit}', ${amount}, ${now}))`;
  const { obstacle } = await db.selectNoFrom(asking.as("obstacle")).executeTakeFirstOrThrow();
  if (obstacle) return obstacle;
  if (settings.identityBefore === "deposit" && !(await isVerified(db, memberId)))
    return "identity_required";
  return undefined;
}

/**
 * Whether the member of `members m`, last active at `activeAt`, may be invited to play. One who has
 * taken a break stays out until they come back by themselves, so its end tells nobody of it. So does
 * one with a limit or a lock, so that being left out does not mean being excluded.
 */
export function mayBeInvited(activeAt: RawBuilder<Date>, now: Date): RawBuilder<boolean> {
  return sql`(m.lock_reason is null
    and not exists (select from exclusions where member_id = m.id and ends_at > ${activeAt})
    and not exists (select from limits where member_id = m.id)
    and m.id not in (select member_id from exclusion_matches(${now}) where is_same is not false))`;
}
