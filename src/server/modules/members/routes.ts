import { createMember } from "../../../protocol/calls/ops";
import { getMemberInfo, saveLanguage } from "../../../protocol/calls/session";
import type { Module } from "../module";
import { isOnlyLogin } from "../session/logins";
import { hashPassword } from "../session/passwords";
import { addMember, getMember } from "./members";

export const membersModule: Module = ({ serve, db }) => {
  serve(getMemberInfo, async ({ caller }) => {
    const { id, username, nickname, type, vip_rank, language } = await getMember(
      db,
      caller.memberId,
    );
    return {
      id,
      account: username,
      userName: username,
      nickname,
      type,
      role: caller.role,
      vipRank: vip_rank,
      firstTimeLogin: await isOnlyLogin(db, caller),
      language,
    };
  });

  serve(saveLanguage, async ({ caller, input: { language } }) => {
    await db.updateTable("members").set({ language }).where("id", "=", caller.memberId).execute();
    return {};
  });

  serve(createMember, async ({ input: { password, paymentPassword, ...member }, commit }) => {
    const passwordHash = await hashPassword(password);
    const paymentPasswordHash = paymentPassword && (await hashPassword(paymentPassword));
    return commit((tx) => addMember(tx, { ...member, passwordHash, paymentPasswordHash }));
  });
};
