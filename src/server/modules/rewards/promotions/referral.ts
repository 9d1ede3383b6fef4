import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../../protocol/call";
import type { getReferral } from "../../../../protocol/rewards/promotion-calls";
import type { Offer } from "../../../../protocol/rewards/promotion-terms";
import { readPage } from "../../../db/paging";
import type { Db } from "../../../db/schema";
import { staleHint } from "../../../cluster/stale-hint";
import { transactEach } from "../../../jobs/each";
import type { Job } from "../../../jobs/jobs";
import { lockMember } from "../../../ledger/member-lock";
import { DAY_MS } from "../../../periods";
import { type Reading, readingOf, type Services, type Tx } from "../../../services";
import { maskName } from "../../identity";
import { grantReward, obstacleToReward } from "../claims/grant";
import { lifetimeBet } from "../claims/valid-bet";
import type { PromotionRow } from "../tables";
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

async function runningReferral(reading: Reading): Promise<Referral | undefined> {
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
async function rewardReferrals(
  services: Services,
  running: Referral,
  playedFrom: Date,
): Promise<void> {
  const { promotion, offer, since } = running;
  const players = sql`(
    select member_id from member_days
    where at >= ${new Date(playedFrom.getTime() - 2 * DAY_MS)} and last_bet_at >= ${playedFrom})`;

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

  await transactEach(services, qualified, async (tx, { id: cause, referrer_id: memberId }) => {
    await lockMember(tx, memberId);
    if ((await referralTotals(tx.db, memberId, since)).rewarded >= offer.maxInvites) return;
    const { prize } = offer;
    await grantReward(tx, { ...promotion.body, memberId, source: "referral", cause, prize });
  });
}

export const REWARD_REFERRALS = "reward referrals";

/** Shows the inviter how far this member has got, and has the job run at once if that is far enough. */
export async function advanceReferral(
  tx: Tx,
  { memberId }: { readonly memberId: string },
): Promise<void> {
  const invited = await tx.db
    .selectFrom("members")
    .select(["referrer_id", "created_at", invitedBet.as("staked")])
    .where("id", "=", memberId)
    .where(sql<boolean>`referrer_id is not null and not ${isRewarded}`)
    .$narrowType<{ referrer_id: string }>()
    .executeTakeFirst();
  const running = invited && (await runningReferral(tx));
  if (!running || invited.created_at < running.since) return;

  const { offer, since } = running;
  tx.wake(staleHint("referrals", invited.referrer_id));
  if (invited.staked < offer.validBet || (await obstacleToReward(tx, invited.referrer_id))) return;
  if ((await referralTotals(tx.db, invited.referrer_id, since)).rewarded < offer.maxInvites)
    tx.wake(`job:${REWARD_REFERRALS}`);
}

/** A round commits a little after the moment at which it counts. */
const SLACK_MS = 2 * 60_000;

/**
 * A job and no listener, since it locks the inviter and not the player. It looks at those who have
 * played since its last run, or at everyone if the promotion has changed.
 */
export function referralJob(): Job {
  let last: { atMs: number; rules: string } | undefined;
  return async (services) => {
    const reading = readingOf(services);
    const running = await runningReferral(reading);
    const run = { atMs: reading.now.getTime(), rules: JSON.stringify([running]) };
    const playedFrom = new Date(last?.rules === run.rules ? last.atMs - SLACK_MS : 0);
    if (running) await rewardReferrals(services, running, playedFrom);
    last = run;
  };
}
