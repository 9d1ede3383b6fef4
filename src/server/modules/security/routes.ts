import type { RequestOf } from "../../../protocol/call";
import { clearPaymentPassword } from "../../../protocol/calls/ops";
import { sendPaymentPasswordCode, setPaymentPassword } from "../../../protocol/calls/passwords";
import * as calls from "../../../protocol/calls/security";
import { refusal } from "../../../protocol/errors";
import { knownId } from "../../db/ids";
import { bindContact, maskEmail, maskMobile, readEmail, readMobile } from "../members/contacts";
import { getMember } from "../members/members";
import type { Module } from "../module";
import { revokeLogins } from "../session/remembered";
import { beginSetup, finishSetup } from "./authenticator";
import { spendCode } from "./codes";
import { confirmChange, confirmWith } from "./confirm";
import { listDevices } from "./devices";
import { checkPaymentPassword, storePaymentPassword } from "./payment-password";
import { checkAnswer, codeOffers, sendProofCode } from "./proofs";
import { sendCode } from "./send-code";

/** The security centre. */
export const securityModule: Module = (context) => {
  const { serve, db, config, installation, transact } = context;

  serve(calls.getSecurity, async ({ caller }) => {
    const member = await getMember(db, caller.memberId);
    const mobile = member.mobile ?? member.typed_mobile;
    const email = member.email ?? member.typed_email;
    return {
      birthday: member.birthday,
      payeeName: member.payee_name,
      profile: member.profile,
      mobile: mobile ? { hint: maskMobile(mobile), verified: member.mobile !== null } : null,
      email: email ? { hint: maskEmail(email), verified: member.email !== null } : null,
      hasAuthenticator: member.totp_secret !== null,
      offers: codeOffers(member, config),
      confirmWith: confirmWith(member),
    };
  });

  async function paymentProof(memberId: string) {
    const member = await getMember(db, memberId);
    return { member, purpose: "payment-password", offers: codeOffers(member, config) } as const;
  }

  serve(sendPaymentPasswordCode, async ({ caller, input: { method }, browser }) =>
    sendProofCode(context, { ...(await paymentProof(caller.memberId)), method }, browser),
  );

  serve(setPaymentPassword, async ({ caller: { memberId }, input }) => {
    const { method, verificationCode = "", paymentPassword } = input;
    const proof = await paymentProof(memberId);
    if (proof.member.payment_password_hash !== null) {
      if (method) await checkAnswer(context, { ...proof, method }, verificationCode);
      else await checkPaymentPassword(context, memberId, paymentPassword ?? "");
    }
    await storePaymentPassword(db, memberId, input.newPaymentPassword);
    return {};
  });

  serve(clearPaymentPassword, async ({ input }) => {
    await storePaymentPassword(db, (await getMember(db, input.id)).id, null);
    return {};
  });

  function newContact(memberId: string, input: RequestOf<typeof calls.sendBindCode>) {
    const to =
      input.kind === "mobile"
        ? readMobile(input.value, input.countryDialingCode, installation.settings)
        : readEmail(input.value);
    return { to, name: { purpose: "bind", target: `${memberId}:${to}` } } as const;
  }

  serve(calls.sendBindCode, async ({ caller, input, browser }) => {
    const { id, language } = await getMember(db, caller.memberId);
    const channel = input.kind === "mobile" ? "sms" : "mail";
    return sendCode(context, { ...newContact(id, input), channel, language, browser });
  });

  serve(calls.bindContact, async ({ caller: { memberId }, input }) => {
    const { to, name } = newContact(memberId, input);
    await confirmChange(context, await getMember(db, memberId), input.currentPassword);
    await spendCode(db, name, input.verificationCode);
    await transact((tx) => bindContact(tx.db, memberId, input.kind, to));
    return {};
  });

  serve(calls.startAuthenticator, async ({ caller }) =>
    beginSetup(
      db,
      context.vault,
      await getMember(db, caller.memberId),
      installation.settings.brand,
    ),
  );

  serve(calls.confirmAuthenticator, async ({ caller: { memberId }, input }) => {
    await confirmChange(context, await getMember(db, memberId), input.currentPassword);
    await finishSetup(db, context.vault, memberId, input.verificationCode);
    return {};
  });

  serve(calls.removeAuthenticator, async ({ caller: { memberId }, input }) => {
    await confirmChange(context, await getMember(db, memberId), input.currentPassword);
    await db.updateTable("members").set({ totp_secret: null }).where("id", "=", memberId).execute();
    return {};
  });

  serve(calls.getDevices, ({ caller }) => listDevices(db, caller));

  serve(calls.signOutDevice, async ({ caller, input }) => {
    const only = knownId(input.id, "device_not_found");
    const ended = await transact((tx) => revokeLogins(tx, caller.memberId, { only }));
    if (ended === 0) throw refusal("device_not_found");
    return {};
  });

  serve(calls.signOutOtherDevices, async ({ caller }) => {
    await transact((tx) => revokeLogins(tx, caller.memberId, { except: caller.loginId }));
    return {};
  });
};
