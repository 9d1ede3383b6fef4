import type { Registration } from "../../../protocol/calls/register";
import { refusal } from "../../../protocol/errors";
import { roleOf } from "../../../protocol/settings";
import type { Services } from "../../services";
import { findByUsername, type Member } from "./members";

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
export async function findSponsors(
  services: Services,
  form: Pick<Registration, "affiliateCode" | "referralCode" | "recommenderId">,
): Promise<{ uplineId: string | undefined; referrerId: string | undefined }> {
  const code = [form.affiliateCode, form.referralCode].find(Boolean);
  const inviter = code ? await findInviter(services, code) : undefined;
  const recommender = form.recommenderId && (await findByUsername(services.db, form.recommenderId));
  if (recommender === undefined && form.recommenderId) throw refusal("unknown_recommender");

  const isAgent = inviter && roleOf(inviter.type, services.installation.settings) === "agent";
  return {
    uplineId: isAgent ? inviter.id : undefined,
    referrerId: recommender ? recommender.id : inviter?.id,
  };
}
