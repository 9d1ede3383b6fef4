import type { Registration } from "../../../../protocol/accounts/register-calls";
import { refusal } from "../../../../protocol/errors";
import { roleOf } from "../../../../protocol/settings";
import type { Services, Tx } from "../../../services";
import { checkNotMobile } from "./contacts";
import { addMember, findByUsername, type Member, type NewMember } from "./members";

/** The member or agent whose invitation code this is. */
export async function findInviter({ db, installation }: Services, code: string): Promise<Member> {
  const inviter = await db
    .selectFrom("members")
    .selectAll()
    .where("referral_code", "=", code.toUpperCase())
    .executeTakeFirst();
  if (inviter && roleOf(inviter.type, installation.settings) !== "trial") return inviter;
  throw refusal("invalid_affiliate_code");
}

/** An agent's invitation also places the newcomer in that agent's team. */
export const leadsTeam = ({ installation }: Services, inviter: Member): boolean =>
  roleOf(inviter.type, installation.settings) === "agent";

export async function findSponsors(
  services: Services,
  form: Pick<Registration, "affiliateCode" | "referralCode" | "recommenderId">,
): Promise<{ uplineId: string | undefined; referrerId: string | undefined }> {
  const code = [form.affiliateCode, form.referralCode].find(Boolean);
  const inviter = code ? await findInviter(services, code) : undefined;
  if (form.recommenderId)
    checkNotMobile("recommenderId", form.recommenderId, services.installation.settings);
  const recommender = form.recommenderId && (await findByUsername(services.db, form.recommenderId));
  if (recommender === undefined && form.recommenderId) throw refusal("unknown_recommender");

  return {
    uplineId: inviter && leadsTeam(services, inviter) ? inviter.id : undefined,
    referrerId: recommender ? recommender.id : inviter?.id,
  };
}

/** Adds a member, and tells one who joins a team what their uplines will see. */
export async function addNewcomer(tx: Tx, member: NewMember): Promise<{ id: string }> {
  const { id } = await addMember(tx, member);
  if (member.uplineId) await tx.state("joinedTeam", { memberId: id });
  return { id };
}
