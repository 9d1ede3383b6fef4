import { sql } from "kysely";
import { advanceClock, getDemo, loginAsDemo } from "../../protocol/calls/sandbox";
import { refusal } from "../../protocol/errors";
import { findByUsername } from "../modules/members/members";
import type { Module } from "../modules/module";
import { welcomeMember } from "../modules/session/welcome";
import { DEMO_ACCOUNTS, DEMO_PASSWORD, DEMO_PAYMENT_PASSWORD } from "./accounts";

/** A century, which keeps every date within four digits. */
const MAX_OFFSET_MS = 100 * 365 * 24 * 60 * 60 * 1000;

export const demoModule: Module = (context) => {
  const { serve, jobs, db, clock, transact } = context;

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

  serve(advanceClock, async ({ input: { advanceMs } }) => {
    await transact(async (tx) => {
      await tx.db
        .updateTable("installation")
        .set({ clock_offset_ms: sql`clock_offset_ms + ${advanceMs}` })
        .where("clock_offset_ms", "<=", MAX_OFFSET_MS - advanceMs)
        .returning("mode")
        .executeTakeFirstOrThrow(() =>
          refusal("invalid_request", "advanceMs: the clock goes at most 100 years ahead"),
        );
      tx.wake("installation");
    });
    await jobs.runAll();
    return { now: clock.now().toISOString() };
  });
};
