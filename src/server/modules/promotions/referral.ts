import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import type { getReferral } from "../../../protocol/calls/promotions";
import type { Offer } from "../../../protocol/promotion-terms";
import { readPage } from "../../db/paging";
import type { Db } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import { type Reading, readingOf, type Services } from "../../services";
import { maskName } from "../games/winners";
import { grantReward, obstacleToReward } from "../rewards/grant";
import type { Players } from "../rewards/recent-players";
import type { PromotionRow } from "../rewards/schema";
import { lifetimeBet } from "../rewards/valid-bet";
import { listedPromotions, phaseOf, toPromotion } from "./promotions";

interface Referral {
  readonly promotion: PromotionRow;
  readonly offer: Extract<Offer, { kind: "referral" }>;
  /** Only members who registered from then on count. */
  readonly since: Date;
}

/** The newest referral promotion that is running. */
export function referralAmong(listed: readonly PromotionRow[], now: Date): Referral | undefined {
  for (const promotion of listed) {
    const { body, created_at } = promotion;
    if (body.offer.kind === "referral" && phaseOf(body, now) === "join")
      return { promotion, offer: body.offer, since: new Date(body.startsAt ?? created_at) };
  }
  return undefined;
}

export async function runningReferral(reading: Reading): Promise<Referral | undefined> {
  return referralAmong(await listedPromotions(reading), reading.now);
}

const invitedBet = lifetimeBet(sql`members.id`);
const isRewarded = sql<boolean>`exists (
  select from rewards where member_id = members.referrer_id and key = 'referral:' || members.id)`;

function referralTotals(db: Db, memberId: string, since = new Date(0)) {
  return db
    .selectFrom("rewards")
    .select([
      sql<number>`(select count(*) from members where referrer_id = ${memberId})`.as("invited"),
      sql<number>`count(*)`.as("rewarded"),
      sql<number>`coalesce(sum(amount) filter (where status = 'claimed'), 0)::bigint`.as("claimed"),
    ])
    .where((where) => where.and({ member_id: memberId, source: "referral" }))
    .where("created_at", ">=", since)
    .executeTakeFirstOrThrow();
}

export async function readReferral(
  reading: Reading,
  memberId: string,
  input: RequestOf<typeof getReferral>,
): Promise<ResponseOf<typeof getReferral>> {
  const running = (await obstacleToReward(reading, memberId))
    ? undefined
    : await runningReferral(reading);
  const invited = reading.db
    .selectFrom("members")
    .select(["id", "username", "created_at", invitedBet.as("staked"), isRewarded.as("rewarded")])
    .where("referrer_id", "=", memberId)
    .orderBy("created_at", "desc")
    .orderBy("id");
  const { rows, totalPages } = await readPage(invited, input);

  return {
    promotion: running ? toPromotion(running.promotion, reading.now, input.language) : null,
    totals: await referralTotals(reading.db, memberId),
    content: rows.map(({ id, username, created_at, staked, rewarded }) => ({
      id,
      name: maskName(username),
      at: created_at.toISOString(),
      validBet:
        running && created_at >= running.since ? Math.min(staked, running.offer.validBet) : null,
      rewarded,
    })),
    totalPages,
  };
}

/** Rewards whoever invited a member who has now staked enough: once for each, up to `maxInvites`. */
export async function rewardReferrals(services: Services, players: Players): Promise<void> {
  const running = await runningReferral(readingOf(services));
  if (!running) return;
  const { promotion, offer, since } = running;

  const qualified = await services.db
    .selectFrom("members")
    .select(["id", "referrer_id"])
    .where(sql<boolean>`id in ${players} and not ${isRewarded}`)
    .where("referrer_id", "is not", null)
    .where("created_at", ">=", since)
    .where(invitedBet, ">=", offer.validBet)
    .orderBy("created_at")
    .$narrowType<{ referrer_id: string }>()
    .execute();

  for (const { id: cause, referrer_id: memberId } of qualified) {
    await services.transact(async (tx) => {
      await lockMember(tx, memberId);
      if ((await referralTotals(tx.db, memberId, since)).rewarded >= offer.maxInvites) return;
      const { prize } = offer;
      await grantReward(tx, { ...promotion.body, memberId, source: "referral", cause, prize });
    });
  }
}
