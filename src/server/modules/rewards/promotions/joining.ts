import type { Insertable } from "kysely";
import { refusal } from "../../../../protocol/errors";
import type { Offer } from "../../../../protocol/rewards/promotion-terms";
import { numberForm } from "../../../../protocol/typed-text";
import type { Tables } from "../../../db/schema";
import { appendEvent } from "../../../events/event-log";
import { DAY_MS, periodAt } from "../../../periods";
import type { Reading, Tx } from "../../../services";
import { getMember, type Member } from "../../identity";
import { admitToRewards } from "../claims/grant";
import type { ActivityRow, PromotionRow } from "../tables";
import { rewardActivity } from "./earning";
import { findOpenPromotion, termsOf } from "./promotions";

const FOR_EVER = { start: new Date(0), end: undefined };

/** The day or week in which a member can take part once. */
export function cycleOf(offer: Offer, { now, settings }: Reading): { start: Date; end?: Date } {
  if (!("repeat" in offer) || offer.repeat === "once") return FOR_EVER;
  return periodAt(offer.repeat, now, settings.timeZone);
}

export function isEligible(offer: Offer, member: Member, now: Date): boolean {
  if (offer.kind !== "registration") return true;
  return now.getTime() < member.created_at.getTime() + offer.withinDays * DAY_MS;
}

export function announceActivity(tx: Tx, activity: ActivityRow): Promise<void> {
  const data = { id: activity.promotion_id };
  return appendEvent(tx, activity.member_id, { type: "promotion.updated", data });
}

type Entry = Pick<
  Insertable<Tables["activities"]>,
  "member_id" | "status" | "comment" | "upload_ids"
>;

/** Enters a member, who must be locked, on the terms that stand now. */
export async function enter(tx: Tx, { id, body }: PromotionRow, entry: Entry) {
  const cycle = cycleOf(body.offer, tx);
  const endsMs = [body.endsAt, cycle.end].flatMap((end) => (end ? [new Date(end).getTime()] : []));
  const key = { member_id: entry.member_id, promotion_id: id, cycle: cycle.start };

  const earlier = await tx.db
    .selectFrom("activities")
    .select("id")
    .where((where) => where.and(key))
    .where("status", "<>", "rejected")
    .executeTakeFirst();
  if (earlier) throw refusal("already_joined");

  const activity = await tx.db
    .insertInto("activities")
    .values({
      ...entry,
      ...key,
      kind: body.offer.kind,
      terms: JSON.stringify(termsOf(body)),
      created_at: tx.now,
      ends_at: endsMs.length > 0 ? new Date(Math.min(...endsMs)) : null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await announceActivity(tx, activity);
  return activity;
}

/** A profile detail, without what would make one value pass for two. */
export function proofOf(detail: string): string {
  return numberForm(detail)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

export async function join(tx: Tx, memberId: string, promotionId: string): Promise<void> {
  await admitToRewards(tx, memberId);
  const promotion = await findOpenPromotion(tx, promotionId);
  const { offer } = promotion.body;
  if (offer.kind === "application" || offer.kind === "referral")
    throw refusal("invalid_request", `id: a promotion of kind ${offer.kind} cannot be joined`);
  const member = await getMember(tx.db, memberId);
  if (!isEligible(offer, member, tx.now)) throw refusal("not_eligible");

  if (offer.kind === "registration" && offer.requiredField) {
    // Anyone can type anything, so the detail earns nothing until the operator has checked it.
    const comment = member.profile[offer.requiredField] ?? "";
    if (!proofOf(comment))
      throw refusal("profile_field_required", `${offer.requiredField}: is required`);
    await enter(tx, promotion, { member_id: memberId, status: "pending", comment });
    return;
  }
  const activity = await enter(tx, promotion, { member_id: memberId, status: "joined" });
  if (offer.kind === "registration") await rewardActivity(tx, activity, offer.prize);
}
