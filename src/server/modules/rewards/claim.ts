import { refusal } from "../../../protocol/errors";
import { inLanguage } from "../../../protocol/texts";
import { knownId } from "../../db/ids";
import { cashOf, HOUSE, transfer } from "../../ledger/transfer";
import type { Reading, Tx } from "../../services";
import { translatorFor } from "../../translate";
import { countPlay } from "../agents/play-totals";
import { getMember, wakeTeams } from "../members/members";
import { drawPrize } from "./draw";
import { admitToRewards } from "./grant";
import type { RewardRow } from "./schema";
import { announceReward, currentStatus } from "./status";
import { wageringStart } from "./wagering";

const REFUSALS = {
  granted: "reward_not_ready",
  claimed: "reward_claimed",
  expired: "reward_expired",
} as const;

/** Another member's reward is not found. */
export async function findReward(reading: Reading, member_id: string, id: string) {
  return reading.db
    .selectFrom("rewards")
    .selectAll()
    .select(currentStatus(reading).as("current"))
    .where((where) => where.and({ member_id, id: knownId(id, "reward_not_found") }))
    .executeTakeFirstOrThrow(() => refusal("reward_not_found"));
}

/** Locks the member, and gives a reward that they can claim now. */
export async function lockClaimable(tx: Tx, memberId: string, id: string): Promise<RewardRow> {
  await admitToRewards(tx, memberId);
  const { current, ...reward } = await findReward(tx, memberId, id);
  if (current !== "claimable") throw refusal(REFUSALS[current]);
  return reward;
}

/** What the reward pays. A ticket is drawn the first time that this is asked. */
export async function settleAmount(tx: Tx, reward: RewardRow, drawKey: Buffer): Promise<number> {
  if (reward.amount !== null) return reward.amount;
  const amount = drawPrize(reward.odds ?? [], drawKey, reward.id);
  await tx.db.updateTable("rewards").set({ amount }).where("id", "=", reward.id).execute();
  return amount;
}

/** Moves a bonus in or, with an amount below zero, back out. The uplines' dividends follow. */
export async function moveBonus(tx: Tx, reward: RewardRow, amount: number): Promise<void> {
  if (amount === 0) return;
  const { id, member_id: memberId, texts, source } = reward;
  const { language, ancestors } = await getMember(tx.db, memberId);
  const [reason, from, to] =
    amount > 0
      ? (["bonus", HOUSE.rewards, cashOf(memberId)] as const)
      : (["bonusReturn", cashOf(memberId), HOUSE.rewards] as const);
  const remark = texts
    ? inLanguage(texts, language).title
    : translatorFor(language)(`rewards.sources.${source}`);

  await transfer(tx, {
    key: `${reason}:${id}`,
    reason,
    remark,
    amount: Math.abs(amount),
    from,
    to,
  });
  await countPlay(tx, memberId, { bonus: amount });
  wakeTeams(tx, ancestors);
}

/** Credits a reward, and starts its wagering. The member must be locked. */
export async function payReward(
  tx: Tx,
  reward: RewardRow,
  amount: number,
): Promise<{ amount: number }> {
  const required = amount * reward.wagering_times;
  const wager_until =
    required > 0 ? (await wageringStart(tx.db, reward.member_id)) + required : null;
  const claimed = await tx.db
    .updateTable("rewards")
    .set({ status: "claimed", claimed_at: tx.now, wager_until })
    .where("id", "=", reward.id)
    .returningAll()
    .executeTakeFirstOrThrow();

  await moveBonus(tx, claimed, amount);
  await announceReward(tx, claimed);
  return { amount };
}
