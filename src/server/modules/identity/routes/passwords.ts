import {
  changePassword,
  recoverByMail,
  recoverByPhone,
} from "../../../../protocol/accounts/password-calls";
import { refusal } from "../../../../protocol/errors";
import { DEFAULT_LANGUAGE } from "../../../../protocol/language/languages";
import { readMobile } from "../members/contacts";
import { checkConfirmation, checkField } from "../members/field-checks";
import { getMember } from "../members/members";
import type { Module } from "../../../module";
import { checkFreshProof } from "../logins/confirm";
import { sendCode } from "../proofs/send-code";
import { findByLoginName, ownerOfMobile } from "../logins/log-in";
import { markActive } from "../logins/logins";
import { checkOwnPassword, replacePassword } from "../logins/own-password";
import { hashPassword, isPassword } from "../proofs/passwords";
import { proveMobile } from "../proofs/prove-mobile";
import { welcomeMember } from "../logins/welcome";

export const passwordsModule: Module = (context) => {
  const { serve, db, installation } = context;
  const checkNew = (password: string): void =>
    checkField("newPassword", password, installation.settings.register.password);

  serve(changePassword, async ({ caller, input }) => {
    const { oldPassword, newPassword } = input;
    checkNew(newPassword);
    checkConfirmation("confirmNewPassword", input.confirmNewPassword, newPassword);

    const member = await getMember(db, caller.memberId);
    const needsOld = member.password_hash !== null && caller.owes !== "password";
    if (needsOld) await checkOwnPassword(db, member, oldPassword ?? "");
    else if (caller.locksInMs === 0) throw refusal("login_locked");
    if (member.password_hash === null && caller.owes !== "password")
      await checkFreshProof(context, member, input);
    if (await isPassword(newPassword, member.password_hash)) throw refusal("same_password");

    await replacePassword(context, member.id, await hashPassword(newPassword), caller.loginId);
    await markActive(db, caller.loginId);
    return {};
  });

  serve(recoverByMail, async ({ input, browser }) => {
    const to = input.email.toLowerCase();
    const { name, member } = await findByLoginName(context, input.username);
    const owner = member?.email === to ? member : undefined;
    return sendCode(context, {
      name: { purpose: "mailed-password", target: owner?.id ?? `${name.toLowerCase()} ${to}` },
      channel: "mail",
      to,
      language: owner?.language ?? DEFAULT_LANGUAGE,
      browser,
      discreet: owner ? "real" : "decoy",
    });
  });

  serve(recoverByPhone, async ({ input, browser }) => {
    checkNew(input.newPassword);
    const mobile = readMobile(input.mobileNum, input.countryDialingCode, installation.settings);
    await proveMobile(context, "sms-login", mobile, input);

    const member = await ownerOfMobile(context, mobile);
    const newPasswordHash = await hashPassword(input.newPassword);
    return welcomeMember(context, browser, {
      memberId: member.id,
      cameByCode: true,
      newPasswordHash,
    });
  });
};
