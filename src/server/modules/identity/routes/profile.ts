import { createMember } from "../../../../protocol/office/ops-calls";
import { getIcon, saveProfile } from "../../../../protocol/accounts/security-calls";
import { saveLanguage } from "../../../../protocol/accounts/member-calls";
import { finishFirstLogin } from "../../../../protocol/accounts/session-calls";
import type { Module } from "../../../module";
import { addMember, getMember } from "../members/members";
import { changeProfile, recordFirstLogin } from "../members/profile";
import { hashPassword } from "../proofs/passwords";

export const profileModule: Module = (context) => {
  const { serve, db, transact } = context;

  serve(getIcon, async ({ caller }) => ({ icon: (await getMember(db, caller.memberId)).avatar }));

  serve(saveLanguage, async ({ caller, input: { language } }) => {
    await db.updateTable("members").set({ language }).where("id", "=", caller.memberId).execute();
    return {};
  });

  serve(saveProfile, async ({ caller, input }) => {
    await transact((tx) => changeProfile(tx, caller.memberId, input));
    return {};
  });

  serve(finishFirstLogin, async ({ caller, input }) => {
    await transact((tx) => recordFirstLogin(tx, caller.memberId, input));
    return {};
  });

  serve(createMember, async ({ input, commit }) => {
    const { password, paymentPassword, preset, ...member } = input;
    const passwordHash = await hashPassword(password);
    const paymentPasswordHash = paymentPassword && (await hashPassword(paymentPassword));
    const columns = { password_preset: preset, owes_consent: preset };
    return commit((tx) => addMember(tx, { ...member, passwordHash, paymentPasswordHash, columns }));
  });
};
