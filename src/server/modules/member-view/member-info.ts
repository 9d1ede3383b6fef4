import type { MemberInfo } from "../../../protocol/accounts/member-calls";
import { inLanguage } from "../../../protocol/language/texts";
import type { LoginState } from "../../http/access-control";
import { readingOf, type Services } from "../../services";
import { getMember, reachableKinds } from "../identity";
import { exclusionOf } from "../protection";
import { rankHeld, ranksOf, readOffers } from "../rewards";

export async function readMemberInfo(
  services: Services,
  { memberId, loginId, role, owes }: LoginState,
): Promise<MemberInfo> {
  const reading = readingOf(services);
  const { db, settings } = reading;
  const member = await getMember(db, memberId);
  const rank = rankHeld(settings, member.vip_rank);
  const anotherLogin = await db
    .selectFrom("logins")
    .select("id")
    .where("member_id", "=", memberId)
    .where("id", "<>", loginId)
    .limit(1)
    .executeTakeFirst();

  return {
    id: memberId,
    account: member.username,
    userName: member.username,
    nickname: member.nickname,
    type: member.type,
    role,
    vipRank: settings.modules.vip ? member.vip_rank : 0,
    vipFlag: ranksOf(settings).length > 0,
    vipLabelName: rank && inLanguage(rank.texts, member.language).title,
    ...(await readOffers(reading, member)),
    excluded: (await exclusionOf(reading, memberId)) !== null,
    firstTimeLogin: anotherLogin === undefined,
    language: member.language,
    icon: member.avatar,
    referralCode: member.referral_code,
    hasPassword: member.password_hash !== null,
    hasPaymentPassword: member.payment_password_hash !== null,
    unproved: reachableKinds(services.config).filter((kind) => member[`typed_${kind}`] !== null),
    inTeam: member.upline_id !== null,
    owes,
  };
}
