import { sql } from "kysely";
import type { RewardStatus } from "../../../../protocol/rewards/prizes";
import { appendEvent } from "../../../events/event-log";
import type { Facts } from "../../../facts";
import { transactEach } from "../../../jobs/each";
import { lockMember } from "../../../ledger/member-lock";
import type { Reading, Services, Tx } from "../../../services";
import { pauseBonuses } from "../../wallet";
import type { RewardRow } from "../tables";

export const WAITING: readonly RewardStatus[] = ["granted", "claimable"];

/** A reward's status at this moment. The stored one follows within a run of the jobs. */
export function currentStatus({ now, settings }: Omit<Reading, "db">) {
  return sql<RewardStatus>`case
    when rewards.status in ('claimed', 'expired', 'forfeited') then rewards.status
    when rewards.expires_at <= ${now} then 'expired'
    when rewards.opens_at > ${now} then 'granted'
    when rewards.form <> 'cash' and not ${settings.modules.tickets} then 'granted'
    else 'claimable' end`;
}

/** Tells the member of a reward, with the badge counted afresh. The member must be locked. */
export async function announceReward(tx: Tx, reward: RewardRow): Promise<void> {
  const { id, member_id, status, source, form, amount } = reward;
  const badges = await tx.db
    .selectFrom("rewards")
    .select((select) => [
      select.fn.countAll<number>().as("rewards"),
      select.fn.countAll<number>().filterWhere("source", "=", "mission").as("missions"),
    ])
    .where((where) => where.and({ member_id, status: "claimable" }))
    .executeTakeFirstOrThrow();
  const data = { id, status, source, form, amount: amount ?? undefined };
  await appendEvent(tx, member_id, { type: "reward.updated", data }, badges);
}

async function catchUp(tx: Tx, memberId: string): Promise<void> {
  const changed = await tx.db
    .updateTable("rewards")
    .set({ status: currentStatus(tx) })
    .where("member_id", "=", memberId)
    .where("status", "<>", currentStatus(tx))
    .returningAll()
    .execute();
  for (const reward of changed) await announceReward(tx, reward);
}

/**
 * Keeps a member's unclaimed rewards out of reach, and off the badge, while an exclusion lasts. No
 * deadline runs meanwhile, so protecting oneself costs nothing.
 */
export async function withholdRewards(
  tx: Tx,
  { memberId, start, end }: Facts["exclusionStarted"],
): Promise<void> {
  if (end <= start) return;
  await catchUp(tx, memberId);
  await pauseBonuses(tx, memberId, end.getTime() - start.getTime());
  await tx.db
    .updateTable("rewards")
    .set({
      opens_at: end,
      expires_at: sql`expires_at + (${end}::timestamptz - greatest(opens_at, ${tx.now}))`,
    })
    .where("member_id", "=", memberId)
    .where("status", "in", WAITING)
    .where("opens_at", "<", end)
    .execute();
  await catchUp(tx, memberId);
}

/** Opens the rewards whose time has come, and expires those whose time is up. */
export async function advanceRewards(services: Services): Promise<void> {
  const { db, clock, installation } = services;
  const behind = await db
    .selectFrom("rewards")
    .select("member_id")
    .distinct()
    .where("status", "in", WAITING)
    .where("status", "<>", currentStatus({ now: clock.now(), settings: installation.settings }))
    .execute();

  await transactEach(services, behind, async (tx, { member_id }) => {
    await lockMember(tx, member_id);
    await catchUp(tx, member_id);
  });
}
