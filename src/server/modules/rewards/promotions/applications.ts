import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../../protocol/call";
import type * as calls from "../../../../protocol/rewards/promotion-calls";
import { refusal } from "../../../../protocol/errors";
import type { ProfileField } from "../../../../protocol/accounts/register-fields";
import { knownId } from "../../../db/ids";
import { readPage } from "../../../db/paging";
import type { Db } from "../../../db/schema";
import { lockMember } from "../../../ledger/member-lock";
import type { Tx } from "../../../services";
import { writeLetter } from "../../messages";
import { attachUploads } from "../../uploads";
import { admitToRewards } from "../claims/grant";
import type { ActivityRow } from "../tables";
import { rewardActivity } from "./earning";
import { announceActivity, enter, proofOf } from "./joining";
import { findOpenPromotion } from "./promotions";

export async function apply(
  tx: Tx,
  memberId: string,
  { id, comment, uploadIds }: RequestOf<typeof calls.applyForPromotion>,
): Promise<void> {
  await admitToRewards(tx, memberId);
  const promotion = await findOpenPromotion(tx, id);
  if (promotion.body.offer.kind !== "application")
    throw refusal("invalid_request", "id: this promotion takes no applications");
  const upload_ids = uploadIds.length > 0 ? await attachUploads(tx, memberId, uploadIds) : [];
  await enter(tx, promotion, { member_id: memberId, status: "pending", comment, upload_ids });
}

export async function listApplications(
  db: Db,
  input: RequestOf<typeof calls.listActivityApplications>,
): Promise<ResponseOf<typeof calls.listActivityApplications>> {
  const query = db
    .selectFrom("activities as a")
    .innerJoin("members", "members.id", "a.member_id")
    .innerJoin("promotions as p", "p.id", "a.promotion_id")
    .select(["a.id", "member_id as memberId", "username", "upload_ids as uploadIds"])
    .select(["comment", "status", "reason"])
    .select(sql<string>`p.body #>> '{texts,EN,title}'`.as("promotion"))
    .select(sql<string>`iso_time(a.created_at)`.as("createdAt"))
    .select(sql<ProfileField | null>`a.terms #>> '{offer,requiredField}'`.as("field"))
    .where("comment", "is not", null)
    .where("status", "=", input.status)
    .orderBy("a.position")
    .$narrowType<{ comment: string; status: typeof input.status }>();
  const { rows, totalPages } = await readPage(query, input);
  return { content: rows, totalPages };
}

/** The application, if it still waits. Deciding it the same way twice is no error, and gives nothing. */
async function lockPending(
  tx: Tx,
  id: string,
  outcome: ActivityRow["status"],
): Promise<ActivityRow | undefined> {
  const find = () =>
    tx.db
      .selectFrom("activities")
      .selectAll()
      .where("id", "=", knownId(id, "application_not_found"))
      .where("comment", "is not", null)
      .executeTakeFirstOrThrow(() => refusal("application_not_found"));
  await lockMember(tx, (await find()).member_id);
  const application = await find();
  if (application.status === outcome) return undefined;
  if (application.status !== "pending") throw refusal("application_decided");
  return application;
}

/** A detail is used up only by its approval, so nobody can hold another's, or learn who gave it. */
async function spendDetail(tx: Tx, { id, promotion_id, comment }: ActivityRow): Promise<void> {
  const proof = proofOf(comment ?? "");
  await sql`select pg_advisory_xact_lock(hashtext(${promotion_id + proof}))`.execute(tx.db);
  const earlier = await tx.db
    .selectFrom("activities")
    .select("id")
    .where((where) => where.and({ promotion_id, proof }))
    .executeTakeFirst();
  if (earlier) throw refusal("profile_field_used");
  await tx.db.updateTable("activities").set({ proof }).where("id", "=", id).execute();
}

export async function approve(tx: Tx, id: string): Promise<{ status: "approved" }> {
  const application = await lockPending(tx, id, "approved");
  if (application && "prize" in application.terms.offer) {
    await admitToRewards(tx, application.member_id);
    if (application.kind === "registration") await spendDetail(tx, application);
    await rewardActivity(tx, application, application.terms.offer.prize);
  }
  return { status: "approved" };
}

export async function reject(tx: Tx, id: string, reason: string): Promise<{ status: "rejected" }> {
  const status = "rejected";
  const application = await lockPending(tx, id, status);
  if (application) {
    await tx.db.updateTable("activities").set({ status, reason }).where("id", "=", id).execute();
    await announceActivity(tx, application);
    await writeLetter(tx, "activityRejected", {
      memberId: application.member_id,
      amount: 0,
      reason,
    });
  }
  return { status };
}
