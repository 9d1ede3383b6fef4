import type { MemberInfo } from "../../../protocol/calls/session";
import type { Db } from "../../db/schema";
import type { LoginState } from "../session/logins";
import { getMember } from "./members";

export async function readMemberInfo(
  db: Db,
  { memberId, loginId, role, owes }: LoginState,
): Promise<MemberInfo> {
  const member = await getMember(db, memberId);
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
    vipRank: member.vip_rank,
    firstTimeLogin: anotherLogin === undefined,
    language: member.language,
    icon: member.avatar,
    referralCode: member.referral_code,
    hasPassword: member.password_hash !== null,
    hasPaymentPassword: member.payment_password_hash !== null,
    owes,
  };
}
