import { refusal } from "../../../../protocol/errors";
import { inLanguage } from "../../../../protocol/language/texts";
import { knownId } from "../../../db/ids";
import { lockMember } from "../../../ledger/member-lock";
import { cashOf, HOUSE, transfer } from "../../../ledger/transfer";
import type { Reading, Tx } from "../../../services";
import { translatorFor } from "../../../translate";
import { getMember, wakeTeams } from "../../identity";
import { countPlay } from "../../play";
import { openBonus, openBonuses, removeBonus } from "../../wallet";
import type { RewardRow } from "../tables";
import { unplayedDeposit } from "./deposit-ties";
import { drawPrize } from "./draw";
import { admitToRewards } from "./grant";
import { announceReward, currentStatus } from "./status";

const REFUSALS = {
  granted: "reward_not_ready",
  claimed: "reward_claimed",
  expired: "reward_expired",
  forfeited: "reward_forfeited",
} as const;

/** Another member's reward is not found. */
async function findReward(reading: Reading, member_id: string, id: string) {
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

/** Credits a reward: as bonus money if it has wagering, and otherwise as cash. */
async function credit(tx: Tx, reward: RewardRow, amount: number): Promise<void> {
  const { id, member_id: memberId, texts, source } = reward;
  const { language, ancestors } = await getMember(tx.db, memberId);
  const remark = texts
    ? inLanguage(texts, language).title
    : translatorFor(language)(`rewards.sources.${source}`);

  // A deposit bonus with no wagering of its own still waits for its deposit to be played.
  const required = amount * reward.wagering_times || (await unplayedDeposit(tx, memberId, id));
  if (required > 0) return openBonus(tx, { id, memberId, amount, required, remark });

  const accounts = { from: HOUSE.rewards, to: cashOf(memberId) };
  await transfer(tx, { key: `bonus:${id}`, reason: "bonus", remark, amount, ...accounts });
  await countPlay(tx, memberId, { bonus: amount });
  wakeTeams(tx, ancestors);
}

/** The member must be locked. */
export async function payReward(
  tx: Tx,
  reward: RewardRow,
  amount: number,
): Promise<{ amount: number }> {
  if (amount > 0) await credit(tx, reward, amount);
  const claimed = await tx.db
    .updateTable("rewards")
    .set({ status: "claimed", claimed_at: tx.now })
    .where("id", "=", reward.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announceReward(tx, claimed);
  return { amount };
}

/** Removes a bonus's money, and none of the member's own. */
export async function giveUp(tx: Tx, memberId: string, id: string): Promise<{ amount: number }> {
  await lockMember(tx, memberId);
  await findReward(tx, memberId, id);
  const bonus = await openBonuses(tx.db, memberId)
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => refusal("no_wagering"));
  return { amount: await removeBonus(tx, bonus, "givenUp") };
}
