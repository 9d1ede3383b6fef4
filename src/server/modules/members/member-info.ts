import type { MemberInfo } from "../../../protocol/calls/session";
import { inLanguage } from "../../../protocol/texts";
import type { Config } from "../../config";
import type { Reading } from "../../services";
import { rankHeld, ranksOf } from "../loyalty/vip";
import { readOffers } from "../promotions/standing";
import { exclusionOf } from "../protection/exclusions";
import type { LoginState } from "../session/logins";
import { reachableKinds } from "./contacts";
import { getMember } from "./members";

export async function readMemberInfo(
  reading: Reading,
  config: Config,
  { memberId, loginId, role, owes }: LoginState,
): Promise<MemberInfo> {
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
    unproved: reachableKinds(config).filter((kind) => member[`typed_${kind}`] !== null),
    inTeam: member.upline_id !== null,
    owes,
  };
}
