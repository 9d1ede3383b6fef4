import { sql } from "kysely";
import type { Activity } from "../../../../protocol/rewards/promotion-calls";
import type { Wagering } from "../../../../protocol/rewards/calls";
import type { MemberInfo } from "../../../../protocol/accounts/member-calls";
import type { BonusOutcome, RewardStatus } from "../../../../protocol/rewards/prizes";
import type { ActivityStatus } from "../../../../protocol/rewards/promotion-terms";
import type { Reading } from "../../../services";
import type { Member } from "../../identity";
import { openBonuses } from "../../wallet";
import { obstacleToReward } from "../claims/grant";
import { currentStatus } from "../claims/status";
import type { ActivityRow, PromotionRow } from "../tables";
import { activityBet } from "./earning";
import { cycleOf, isEligible } from "./joining";
import { listedPromotions, phaseOf } from "./promotions";
import { referralAmong } from "./referral";

type Part = ActivityRow & {
  readonly staked: number;
  readonly rewardStatus: RewardStatus;
  readonly outcome: BonusOutcome | null;
};
type Progress = Pick<Wagering, "id" | "required" | "wagered">;
type Participation = Omit<Activity, "promotionId">;

const AVAILABLE: readonly ActivityStatus[] = ["join", "claim"];

const BY_REWARD: Record<RewardStatus, ActivityStatus> = {
  granted: "issued",
  claimable: "claim",
  claimed: "claimed",
  expired: "close",
  forfeited: "close",
};

/** A bonus that was claimed, and then did not become the member's. */
const BY_OUTCOME: Partial<Record<BonusOutcome, ActivityStatus>> = {
  givenUp: "givenUp",
  forfeited: "close",
  expired: "close",
};

/** The member's newest part in each promotion. */
function latestParts(reading: Reading, memberId: string): Promise<Part[]> {
  const isPlaying = sql`activities.kind = 'play' and activities.status = 'joined'`;
  return reading.db
    .selectFrom("activities")
    .leftJoin("rewards", "rewards.id", "activities.reward_id")
    .leftJoin("bonuses", "bonuses.id", "activities.reward_id")
    .distinctOn("promotion_id")
    .selectAll("activities")
    .select("bonuses.outcome")
    .select(sql<number>`case when ${isPlaying} then ${activityBet} else 0 end`.as("staked"))
    .select(currentStatus(reading).as("rewardStatus"))
    .where("activities.member_id", "=", memberId)
    .orderBy("promotion_id")
    .orderBy("activities.position", "desc")
    .execute();
}

function participationOf(part: Part, wagering: readonly Progress[], now: Date): Participation {
  const { status, terms, reward_id, staked } = part;
  if (reward_id !== null) {
    const open = wagering.find(({ id }) => id === reward_id);
    const progress = open && { done: open.wagered, required: open.required };
    const shown = open
      ? "process"
      : (BY_OUTCOME[part.outcome ?? "met"] ?? BY_REWARD[part.rewardStatus]);
    return { status: shown, terms, rewardId: reward_id, progress };
  }
  if (status === "pending") return { status: "applying", terms };
  if (status === "rejected") return { status: "rejected", reason: part.reason ?? undefined };
  if (part.ends_at && part.ends_at <= now) return { status: "close", terms };
  if (terms.offer.kind !== "play") return { status: "joined", terms };

  const required = terms.offer.validBet;
  const progress = { done: Math.min(staked, required), required };
  return { status: staked > 0 ? "process" : "joined", terms, progress };
}

/** Everyone takes part in a referral promotion, without joining it. */
function statusWithoutPart({ body }: PromotionRow, member: Member, now: Date): ActivityStatus {
  const phase = phaseOf(body, now);
  if (phase !== "join") return phase;
  if (body.offer.kind === "referral") return "joined";
  return isEligible(body.offer, member, now) ? "join" : "close";
}

async function activitiesIn(
  promotions: PromotionRow[],
  reading: Reading,
  member: Member,
): Promise<Activity[]> {
  if (promotions.length === 0 || (await obstacleToReward(reading, member.id))) return [];
  const parts = await latestParts(reading, member.id);
  const wagering = parts.length > 0 ? await openBonuses(reading.db, member.id).execute() : [];

  return promotions.map((promotion) => {
    const { start } = cycleOf(promotion.body.offer, reading);
    const part = parts.find(
      ({ promotion_id, cycle }) => promotion_id === promotion.id && +cycle === +start,
    );
    const participation = part
      ? participationOf(part, wagering, reading.now)
      : { status: statusWithoutPart(promotion, member, reading.now) };
    return { promotionId: promotion.id, ...participation };
  });
}

/** Where a member stands with each listed promotion. One who can have no reward is shown none. */
export async function readActivities(reading: Reading, member: Member): Promise<Activity[]> {
  return activitiesIn(await listedPromotions(reading), reading, member);
}

/** What the member's info says of the promotions. */
export async function readOffers(
  reading: Reading,
  member: Member,
): Promise<Pick<MemberInfo, "availablePromoCount" | "referralPromo">> {
  const promotions = await listedPromotions(reading);
  const activities = await activitiesIn(promotions, reading, member);
  return {
    availablePromoCount: activities.filter(({ status }) => AVAILABLE.includes(status)).length,
    referralPromo: activities.length > 0 && referralAmong(promotions, reading.now) !== undefined,
  };
}
