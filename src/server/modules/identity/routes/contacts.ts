import type { RequestOf } from "../../../../protocol/call";
import * as calls from "../../../../protocol/accounts/security-calls";
import { lockMember } from "../../../ledger/member-lock";
import { CHANNEL_OF } from "../../../providers/gateways";
import { bindContact, maskContact, readEmail, readMobile } from "../members/contacts";
import { getMember } from "../members/members";
import type { Module } from "../../../module";
import { changeAccount, tellMember } from "../proofs/change-letters";
import { dropCode, spendCode } from "../proofs/codes";
import { confirmChange } from "../logins/confirm";
import { sendCode } from "../proofs/send-code";

export const contactsModule: Module = (context) => {
  const { serve, db, installation } = context;

  function newContact(memberId: string, input: RequestOf<typeof calls.sendBindCode>) {
    const to =
      input.kind === "mobile"
        ? readMobile(input.value, input.countryDialingCode, installation.settings)
        : readEmail(input.value);
    return { to, name: { purpose: "bind", target: `${memberId}:${to}` } } as const;
  }

  serve(calls.sendBindCode, async ({ caller, input, browser }) => {
    const { id, language } = await getMember(db, caller.memberId);
    const channel = CHANNEL_OF[input.kind];
    return sendCode(context, { ...newContact(id, input), channel, language, browser });
  });

  serve(calls.bindContact, async ({ caller: { memberId }, input }) => {
    const { kind } = input;
    const { to, name } = newContact(memberId, input);
    await confirmChange(context, await getMember(db, memberId), input);
    await spendCode(db, name, input.verificationCode);
    await changeAccount(context, async (tx) => {
      await lockMember(tx, memberId);
      const before = await getMember(tx.db, memberId);
      if (before[kind] === to) return;
      await bindContact(tx.db, memberId, kind, to);
      if (kind === "email") await dropCode(tx.db, { purpose: "mailed-password", target: memberId });
      await tellMember(tx, memberId, kind, { before, hint: maskContact(kind, to) });
    });
    return {};
  });

  serve(calls.dropTypedContact, async ({ caller: { memberId }, input: { kind } }) => {
    await changeAccount(context, async (tx) => {
      await lockMember(tx, memberId);
      const column = `typed_${kind}` as const;
      const typed = (await getMember(tx.db, memberId))[column];
      if (typed === null) return;
      await tx.db.updateTable("members").set(column, null).where("id", "=", memberId).execute();
      await tellMember(tx, memberId, "typedContactDropped", { hint: maskContact(kind, typed) });
    });
    return {};
  });
};
