import type { RequestOf } from "../../../../protocol/call";
import type { saveProfile } from "../../../../protocol/accounts/security-calls";
import type { finishFirstLogin } from "../../../../protocol/accounts/session-calls";
import { refusal } from "../../../../protocol/errors";
import { PROFILE_FIELDS } from "../../../../protocol/accounts/register-fields";
import { lockMember } from "../../../ledger/member-lock";
import type { Tx } from "../../../services";
import { checkBirthday, checkConsent, checkField } from "./field-checks";
import { getMember } from "./members";
import { checkNickname } from "./reserved-names";

export async function changeProfile(
  tx: Tx,
  memberId: string,
  { nickname, payeeName, icon, profile: given = {} }: RequestOf<typeof saveProfile>,
): Promise<void> {
  const rules = tx.settings.register;
  await lockMember(tx, memberId);
  const member = await getMember(tx.db, memberId);

  if (nickname !== undefined)
    checkField("nickname", nickname, { ...rules.nickname, required: true });
  if (nickname && nickname !== member.nickname) checkNickname(nickname, tx.settings);
  if (payeeName && payeeName !== member.payee_name) {
    if (member.payee_name !== null) throw refusal("payee_name_fixed");
    checkField("payeeName", payeeName, rules.payeeName);
  }
  for (const name of PROFILE_FIELDS) {
    if (given[name] !== undefined) checkField(name, given[name], rules[name]);
  }

  const kept = Object.entries({ ...member.profile, ...given }).filter(([, value]) => value);
  await tx.db
    .updateTable("members")
    .set({
      nickname,
      avatar: icon,
      payee_name: payeeName === "" ? undefined : payeeName,
      profile: JSON.stringify(Object.fromEntries(kept)),
    })
    .where("id", "=", memberId)
    .execute();
}

export async function recordFirstLogin(
  tx: Tx,
  memberId: string,
  { birthday = "", acceptTerms }: RequestOf<typeof finishFirstLogin>,
): Promise<void> {
  const member = await getMember(tx.db, memberId);
  if (member.owes_consent) {
    checkConsent(acceptTerms);
    checkBirthday(birthday, tx.now, tx.settings);
  }
  await tx.db
    .updateTable("members")
    .set({
      first_login_at: member.first_login_at ?? tx.now,
      ...(member.owes_consent && { owes_consent: false, birthday, consented_at: tx.now }),
    })
    .where("id", "=", memberId)
    .execute();
}
