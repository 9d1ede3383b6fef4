import { sql } from "kysely";
import { refusal } from "../../../../protocol/errors";
import type { Facts } from "../../../facts";
import type { Reading, Tx } from "../../../services";
import { readOwnMoney, removeBonus } from "../../wallet";
import { announceReward, currentStatus, WAITING } from "./status";

/** A reward, waiting or being wagered, that is tied to the deposit which earned it. */
interface Tie {
  readonly id: string;
  readonly isClaimed: boolean;
  /** What the member would lose with it. */
  readonly worth: number;
  /** What has yet to be staked of that deposit. */
  readonly unplayed: number;
}

/** Oldest first. Cash stakes play the oldest deposit first, and none that came after them. */
export async function readTies(reading: Reading, memberId: string): Promise<Tie[]> {
  const { rows } = await sql<Omit<Tie, "unplayed"> & { deposit: number; stakedSince: number }>`
    select rewards.id, b.id is not null as "isClaimed", deposit,
      case when b.id is null then amount else bonus_balance(b.member_id, b.id) + (
        select coalesce(sum(amount), 0) from bonus_stakes where bonus_id = b.id and is_open
      )::bigint end as worth,
      (select coalesce(sum(stake - bonus_stake), 0)::bigint from rounds r
        where r.member_id = rewards.member_id and r.created_at >= rewards.created_at) as "stakedSince"
    from rewards left join bonuses b on b.id = rewards.id and b.outcome is null
    where rewards.member_id = ${memberId} and deposit is not null
      and (b.id is not null or ${currentStatus(reading)} = any(${WAITING}::text[]))
    order by rewards.position`.execute(reading.db);

  let backlog = -Infinity;
  return rows.flatMap(({ deposit, stakedSince, ...tie }) => {
    backlog = deposit + Math.max(backlog, -stakedSince);
    return backlog > 0 ? [{ ...tie, unplayed: Math.min(backlog, deposit) }] : [];
  });
}

export async function unplayedDeposit(tx: Tx, memberId: string, rewardId: string): Promise<number> {
  return (await readTies(tx, memberId)).find(({ id }) => id === rewardId)?.unplayed ?? 0;
}

/**
 * Forfeits each bonus whose unplayed deposit is no longer there. If the member has not confirmed
 * that, the whole transaction is refused.
 */
export async function forfeitUnbacked(
  tx: Tx,
  { memberId, forfeitBonus }: Facts["cashTakenOut"],
): Promise<void> {
  const ties = await readTies(tx, memberId);
  if (ties.length === 0) return;

  let cash = await readOwnMoney(tx.db, memberId);
  const unbacked = ties.filter(({ unplayed }) => {
    if (unplayed > cash) return true;
    cash -= unplayed;
    return false;
  });
  if (unbacked.length > 0 && !forfeitBonus) {
    const amount = unbacked.reduce((sum, { worth }) => sum + worth, 0);
    throw refusal("bonus_forfeit", undefined, { amount });
  }

  for (const { id, isClaimed } of unbacked) {
    if (isClaimed) await removeBonus(tx, { id, member_id: memberId }, "forfeited");
    else await forfeitWaiting(tx, id);
  }
}

async function forfeitWaiting(tx: Tx, id: string): Promise<void> {
  const reward = await tx.db
    .updateTable("rewards")
    .set({ status: "forfeited" })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announceReward(tx, reward);
}
