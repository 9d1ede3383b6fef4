import { sql } from "kysely";
import { type Prize, shareOf } from "../../../../protocol/rewards/prizes";
import type { Offer } from "../../../../protocol/rewards/promotion-terms";
import type { Db } from "../../../db/schema";
import type { Facts } from "../../../facts";
import { transactEach } from "../../../jobs/each";
import type { Services, Tx } from "../../../services";
import { grantReward, obstacleToReward } from "../claims/grant";
import type { ActivityRow } from "../tables";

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
export async function rewardDeposit(
  tx: Tx,
  { memberId, amount: deposited }: Facts["depositCredited"],
): Promise<void> {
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

const reachedTargets = (db: Db) =>
  joined(db, "play").where(activityBet, ">=", sql<number>`(terms #>> '{offer,validBet}')::bigint`);

export async function rewardPlay(
  tx: Tx,
  { memberId }: { readonly memberId: string },
): Promise<void> {
  if (!tx.settings.modules.promotions) return;
  for (const activity of await reachedTargets(tx.db).where("member_id", "=", memberId).execute()) {
    const { offer } = activity.terms;
    if (offer.kind === "play") await rewardActivity(tx, activity, offer.prize);
  }
}

/** For targets that were reached while promotions were off. */
export async function rewardAllPlay(services: Services): Promise<void> {
  const reached = await reachedTargets(services.db).execute();
  await transactEach(services, reached, (tx, { member_id }) =>
    rewardPlay(tx, { memberId: member_id }),
  );
}
