import { refusal } from "../../../../protocol/errors";
import type { Prize, RewardSource } from "../../../../protocol/rewards/prizes";
import { roleOf } from "../../../../protocol/settings";
import type { Texts } from "../../../../protocol/language/texts";
import { lockMember } from "../../../ledger/member-lock";
import { DAY_MS } from "../../../periods";
import type { Reading, Tx } from "../../../services";
import { getMember } from "../../identity";
import { exclusionOf, isUnderReview } from "../../protection";
import type { RewardRow } from "../tables";
import { announceReward } from "./status";

export interface Grant {
  readonly memberId: string;
  readonly source: RewardSource;
  /** Names the cause within its source. A cause is rewarded once. */
  readonly cause: string;
  readonly prize: Prize;
  readonly texts?: Texts<{ title: string }> | undefined;
  readonly wageringTimes: number;
  /** Counted from when it can first be claimed. */
  readonly claimDays: number;
  readonly holdHours?: number;
  /** The deposit that earned it. */
  readonly deposit?: number | undefined;
}

/** Why this member can have no reward now, if they cannot. */
export async function obstacleToReward(
  reading: Reading,
  memberId: string,
): Promise<"real_account_required" | "excluded" | undefined> {
  const { type } = await getMember(reading.db, memberId);
  if (roleOf(type, reading.settings) === "trial") return "real_account_required";
  return (await exclusionOf(reading, memberId)) ? "excluded" : undefined;
}

/** Locks the member, and refuses one who can have no reward. */
export async function admitToRewards(tx: Tx, memberId: string): Promise<void> {
  await lockMember(tx, memberId);
  const obstacle = await obstacleToReward(tx, memberId);
  if (obstacle) throw refusal(obstacle);
  if (await isUnderReview(tx, memberId)) throw refusal("under_review");
}

/** Writes the reward and tells no one. It gives nothing for a cause that has had its reward. */
export async function recordReward(tx: Tx, grant: Grant): Promise<RewardRow | undefined> {
  const { memberId, source, cause, prize, texts, holdHours = 0 } = grant;
  const exclusion = await exclusionOf(tx, memberId);
  const opensAtMs = Math.max(
    tx.now.getTime() + holdHours * 60 * 60_000,
    exclusion ? Date.parse(exclusion.until) : 0,
  );
  const titles = texts && Object.entries(texts).map(([code, { title }]) => [code, { title }]);
  const isOpen =
    opensAtMs === tx.now.getTime() && (prize.form === "cash" || tx.settings.modules.tickets);

  return tx.db
    .insertInto("rewards")
    .values({
      member_id: memberId,
      key: `${source}:${cause}`,
      source,
      texts: titles ? JSON.stringify(Object.fromEntries(titles)) : null,
      form: prize.form,
      amount: prize.form === "cash" ? prize.amount : null,
      odds: prize.form === "cash" ? null : JSON.stringify(tx.settings.ticketOdds[prize.form]),
      wagering_times: grant.wageringTimes,
      deposit: grant.deposit,
      status: isOpen ? "claimable" : "granted",
      created_at: tx.now,
      opens_at: new Date(opensAtMs),
      expires_at: new Date(opensAtMs + grant.claimDays * DAY_MS),
    })
    .onConflict((conflict) => conflict.columns(["member_id", "key"]).doNothing())
    .returningAll()
    .executeTakeFirst();
}

/**
 * The one way to reward a member. No money moves until they claim it. It gives nothing to a trial
 * account, and nothing twice for one cause. An excluded member's reward waits, unannounced, until
 * the exclusion ends.
 */
export async function grantReward(tx: Tx, grant: Grant): Promise<RewardRow | undefined> {
  await lockMember(tx, grant.memberId);
  const obstacle = await obstacleToReward(tx, grant.memberId);
  if (obstacle === "real_account_required") return undefined;
  const reward = await recordReward(tx, grant);
  if (reward && !obstacle) await announceReward(tx, reward);
  return reward;
}
