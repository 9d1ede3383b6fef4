import { getDemo, loginAsDemo } from "../../protocol/sandbox/calls";
import { refusal } from "../../protocol/errors";
import type { Module } from "../module";
import { findByUsername, welcomeMember } from "../modules/identity";
import { DEMO_ACCOUNTS, DEMO_PASSWORD, DEMO_PAYMENT_PASSWORD } from "./accounts";

export const demoModule: Module = (context) => {
  const { serve, db } = context;

  serve(getDemo, () => ({
    accounts: DEMO_ACCOUNTS.map(({ username, kind }) => ({ username, kind })),
    password: DEMO_PASSWORD,
    paymentPassword: DEMO_PAYMENT_PASSWORD,
  }));

  serve(loginAsDemo, async ({ input, browser }) => {
    const isDemo = DEMO_ACCOUNTS.some(({ username }) => username === input.username);
    const member = isDemo ? await findByUsername(db, input.username) : undefined;
    if (!member) throw refusal("member_not_found", "That is not a demo account.");

    return welcomeMember(context, browser, { memberId: member.id });
  });
};
