import type { ContactKind } from "../../../../protocol/accounts/member-calls";
import { clearPaymentPassword, resetAccess } from "../../../../protocol/office/ops-calls";
import {
  sendPaymentPasswordCode,
  setPaymentPassword,
} from "../../../../protocol/accounts/password-calls";
import * as calls from "../../../../protocol/accounts/security-calls";
import { refusal } from "../../../../protocol/errors";
import { knownId } from "../../../db/ids";
import type { Module } from "../../../module";
import { checkFreshProof, confirmChange, confirmWith, provingBy } from "../logins/confirm";
import { listDevices } from "../logins/devices";
import { revokeLogins } from "../logins/remembered";
import { resetMember } from "../logins/reset";
import { maskContact } from "../members/contacts";
import { getMember, type Member } from "../members/members";
import { sendDueLetters } from "../proofs/change-letters";
import { checkPaymentPassword, storePaymentPassword } from "../proofs/payment-password";
import { codeOffers, sendProofCode } from "../proofs/proofs";
import { countRecoveryCodes } from "../proofs/recovery-codes";
import { trustNoBrowser } from "../proofs/trusted-browsers";
import { authenticatorModule } from "./authenticator";
import { contactsModule } from "./contacts";

function contactOf(member: Member, kind: ContactKind): calls.Security[ContactKind] {
  const [proved, typed] = [member[kind], member[`typed_${kind}`]];
  if (proved) return { hint: maskContact(kind, proved), verified: true };
  return typed ? { hint: maskContact(kind, typed), verified: false, typed } : null;
}

/** The security centre. */
export const securityModule: Module = (context) => {
  const { serve, jobs, db, config, transact } = context;
  contactsModule(context);
  authenticatorModule(context);
  jobs.add("send letters", sendDueLetters);

  serve(calls.getSecurity, async ({ caller }) => {
    const member = await getMember(db, caller.memberId);
    return {
      birthday: member.birthday,
      payeeName: member.payee_name,
      profile: member.profile,
      mobile: contactOf(member, "mobile"),
      email: contactOf(member, "email"),
      hasAuthenticator: member.totp_secret !== null,
      recoveryCodesLeft: await countRecoveryCodes(db, member.id),
      offers: codeOffers(member, config),
      hasSocialLogin: member.firebase_uid !== null,
      confirmWith: confirmWith(member),
    };
  });

  serve(sendPaymentPasswordCode, async ({ caller, input: { method }, browser }) =>
    sendProofCode(
      context,
      provingBy(context, await getMember(db, caller.memberId), method),
      browser,
    ),
  );

  serve(setPaymentPassword, async ({ caller: { memberId }, input }) => {
    const member = await getMember(db, memberId);
    if (member.payment_password_hash === null)
      await confirmChange(context, member, { ...input, proof: input });
    else if (input.method ?? input.firebaseIdToken) await checkFreshProof(context, member, input);
    else await checkPaymentPassword(context, memberId, input.paymentPassword ?? "");
    await storePaymentPassword(context, memberId, input.newPaymentPassword);
    return {};
  });

  serve(clearPaymentPassword, async ({ input }) => {
    await storePaymentPassword(context, (await getMember(db, input.id)).id, null);
    return {};
  });
  serve(resetAccess, ({ input }) => resetMember(context, input));

  serve(calls.getDevices, ({ caller }) => listDevices(db, caller));

  serve(calls.signOutDevice, async ({ caller, input }) => {
    const only = knownId(input.id, "device_not_found");
    const ended = await transact((tx) => revokeLogins(tx, caller.memberId, { only }));
    if (ended === 0) throw refusal("device_not_found");
    await trustNoBrowser(db, caller.memberId);
    return {};
  });

  serve(calls.signOutOtherDevices, async ({ caller }) => {
    await transact((tx) => revokeLogins(tx, caller.memberId, { except: caller.loginId }));
    return {};
  });
};
