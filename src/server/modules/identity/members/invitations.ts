import { sql } from "kysely";
import type { Registration } from "../../../../protocol/accounts/register-calls";
import { refusal } from "../../../../protocol/errors";
import { roleOf } from "../../../../protocol/settings";
import type { Db } from "../../../db/schema";
import type { Services, Tx } from "../../../services";
import { checkNotMobile } from "./contacts";
import { addMember, findByUsername, type NewMember } from "./members";

interface Invitation {
  readonly code: string;
  readonly inviterId: string;
  /** The inviter's. */
  readonly type: number;
  /** Null for the inviter's own code. */
  readonly campaignId: string | null;
}

export async function findInvitation(db: Db, typed: string): Promise<Invitation | undefined> {
  const code = typed.toUpperCase();
  const { rows } = await sql<Invitation>`
    select referral_code as code, id as "inviterId", type, null::uuid as "campaignId"
    from members where referral_code = ${code}
    union all
    select code, m.id, type, c.id from campaigns c join members m on m.id = agent_id
    where code = ${code}`.execute(db);
  return rows[0];
}

/** An agent's invitation also places the newcomer in that agent's team. */
export async function getInvitation(
  { db, installation }: Services,
  code: string,
): Promise<Invitation & { joinsTeam: boolean }> {
  const invitation = await findInvitation(db, code);
  const role = invitation && roleOf(invitation.type, installation.settings);
  if (!invitation || role === "trial") throw refusal("invalid_affiliate_code");
  return { ...invitation, joinsTeam: role === "agent" };
}

export async function findSponsors(
  services: Services,
  form: Pick<Registration, "affiliateCode" | "referralCode" | "recommenderId">,
): Promise<Pick<NewMember, "uplineId" | "columns">> {
  const code = [form.affiliateCode, form.referralCode].find(Boolean);
  const invitation = code ? await getInvitation(services, code) : undefined;
  if (form.recommenderId)
    checkNotMobile("recommenderId", form.recommenderId, services.installation.settings);
  const recommender = form.recommenderId && (await findByUsername(services.db, form.recommenderId));
  if (recommender === undefined && form.recommenderId) throw refusal("unknown_recommender");

  return {
    uplineId: invitation?.joinsTeam ? invitation.inviterId : undefined,
    columns: {
      referrer_id: recommender ? recommender.id : invitation?.inviterId,
      campaign_id: invitation?.campaignId,
    },
  };
}

/** Adds a member, and tells one who joins a team what their uplines will see. */
export async function addNewcomer(tx: Tx, member: NewMember): Promise<{ id: string }> {
  const { id } = await addMember(tx, member);
  if (member.uplineId) await tx.state("joinedTeam", { memberId: id });
  return { id };
}
