import { login, logout } from "../../../protocol/calls/session";
import { refusal } from "../../../protocol/errors";
import { findByUsername } from "../members/members";
import type { Module } from "../module";
import { endLogin, startLogin } from "./logins";
import { isPassword } from "./passwords";

export const sessionModule: Module = ({ serve, db, transact }) => {
  serve(login, async ({ input }) => {
    const member = await findByUsername(db, input.username);
    const matches = await isPassword(input.password, member?.password_hash);
    if (!member || !matches) throw refusal("invalid_credentials");

    const { token } = await startLogin(db, member.id);
    return { token };
  });

  serve(logout, async ({ caller }) => {
    await transact((tx) => endLogin(tx, caller.loginId));
    return {};
  });
};
