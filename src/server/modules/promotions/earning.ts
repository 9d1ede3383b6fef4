import { sql } from "kysely";
import { type Prize, shareOf } from "../../../protocol/prizes";
import type { Offer } from "../../../protocol/promotion-terms";
import type { Db } from "../../db/schema";
import type { Services, Tx } from "../../services";
import { grantReward, obstacleToReward } from "../rewards/grant";
import type { Players } from "../rewards/recent-players";
import type { ActivityRow } from "../rewards/schema";

/** The valid bet of the rounds that were begun and settled within an activity. */
export const activityBet = sql<number>`(
  select coalesce(sum(stake - bonus_stake - unrewarded), 0)::bigint from rounds r
  where r.member_id = activities.member_id and r.created_at >= activities.created_at
    and r.settled_at < coalesce(activities.ends_at, 'infinity'))`;

/** A member who has joined keeps their part, even if the promotion is then disabled. */
const joined = (db: Db, kind: Offer["kind"]) =>
  db
    .selectFrom("activities")
    .selectAll()
    .where((where) => where.and({ kind, status: "joined" }))
    .orderBy("position");

/** Says whether the reward was granted now. */
export async function rewardActivity(
  tx: Tx,
  { id, member_id: memberId, promotion_id, terms }: ActivityRow,
  prize: Prize,
  deposit?: number,
): Promise<boolean> {
  const { body } = await tx.db
    .selectFrom("promotions")
    .select("body")
    .where("id", "=", promotion_id)
    .executeTakeFirstOrThrow();
  const grant = { ...terms, memberId, source: "promotion", cause: id, prize } as const;
  const reward = await grantReward(tx, { ...grant, texts: body.texts, deposit });
  if (!reward) return false;

  await tx.db
    .updateTable("activities")
    .set({ status: "approved", reward_id: reward.id })
    .where("id", "=", id)
    .execute();
  return true;
}

/** A credited deposit earns one bonus: that of the first promotion joined whose minimum it meets. */
export async function rewardDeposit(tx: Tx, memberId: string, deposited: number): Promise<void> {
  if (!tx.settings.modules.promotions || (await obstacleToReward(tx, memberId))) return;
  const waiting = await joined(tx.db, "deposit")
    .where("member_id", "=", memberId)
    .where(sql<Date>`coalesce(ends_at, 'infinity')`, ">", tx.now)
    .execute();

  for (const activity of waiting) {
    const { offer } = activity.terms;
    if (offer.kind !== "deposit" || deposited < offer.minDeposit) continue;
    const amount = Math.min(shareOf(deposited, offer.ratePpm), offer.maxBonus);
    if (amount > 0 && (await rewardActivity(tx, activity, { form: "cash", amount }, deposited)))
      return;
  }
}

export async function rewardPlay(services: Services, players: Players): Promise<void> {
  if (!services.installation.settings.modules.promotions) return;
  const reached = await joined(services.db, "play")
    .where(sql<boolean>`member_id in ${players}`)
    .where(activityBet, ">=", sql<number>`(terms #>> '{offer,validBet}')::bigint`)
    .execute();

  for (const activity of reached) {
    const { offer } = activity.terms;
    if (offer.kind === "play")
      await services.transact((tx) => rewardActivity(tx, activity, offer.prize));
  }
}
