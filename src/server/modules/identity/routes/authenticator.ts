import * as calls from "../../../../protocol/accounts/security-calls";
import { refusal } from "../../../../protocol/errors";
import { lockMember } from "../../../ledger/member-lock";
import type { Tx } from "../../../services";
import { getMember, type Member } from "../members/members";
import type { Module } from "../../../module";
import { trustNoBrowser } from "../proofs/trusted-browsers";
import { beginSetup, dropAuthenticator, finishSetup } from "../proofs/authenticator";
import { changeAccount, tellMember } from "../proofs/change-letters";
import { confirmChange } from "../logins/confirm";
import { renewRecoveryCodes } from "../proofs/recovery-codes";

export const authenticatorModule: Module = (context) => {
  const { serve, db, installation, vault } = context;

  async function change<T>(
    memberId: string,
    confirmation: calls.Confirmation,
    work: (tx: Tx, member: Member) => Promise<T>,
  ): Promise<T> {
    await confirmChange(context, await getMember(db, memberId), confirmation);
    return changeAccount(context, async (tx) => {
      await lockMember(tx, memberId);
      return work(tx, await getMember(tx.db, memberId));
    });
  }

  serve(calls.startAuthenticator, async ({ caller }) =>
    beginSetup(db, vault, await getMember(db, caller.memberId), installation.settings.brand),
  );

  serve(calls.confirmAuthenticator, ({ caller, input }) =>
    change(caller.memberId, input, async (tx, { id }) => {
      await finishSetup(tx.db, vault, id, input.verificationCode);
      await trustNoBrowser(tx.db, id);
      await tellMember(tx, id, "authenticatorSet");
      return { recoveryCodes: await renewRecoveryCodes(tx.db, id) };
    }),
  );

  serve(calls.renewRecoveryCodes, ({ caller, input }) =>
    change(caller.memberId, input, async (tx, { id, totp_secret }) => {
      if (totp_secret === null) throw refusal("no_authenticator");
      await tellMember(tx, id, "recoveryCodes");
      return { recoveryCodes: await renewRecoveryCodes(tx.db, id) };
    }),
  );

  serve(calls.removeAuthenticator, ({ caller, input }) =>
    change(caller.memberId, input, async (tx, { id, totp_secret }) => {
      await dropAuthenticator(tx.db, id);
      if (totp_secret !== null) await tellMember(tx, id, "authenticatorRemoved");
      return {};
    }),
  );
};
