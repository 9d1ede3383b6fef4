import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import * as calls from "../../../protocol/agents/affiliate-calls";
import { refusal } from "../../../protocol/errors";
import { knownId } from "../../db/ids";
import { readPage } from "../../db/paging";
import type { Db } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import type { Module } from "../../module";
import type { Tx } from "../../services";
import { writeLetter } from "../messages";
import { makeAgent } from "./recruiting";

const applications = (db: Db) =>
  db
    .selectFrom("agent_applications as a")
    .select(["a.id", "plan", "status", "reason"])
    .select(sql<string>`iso_time(a.created_at)`.as("createdAt"));

export const openApplications = (db: Db) =>
  applications(db)
    .innerJoin("members", "members.id", "member_id")
    .select(["member_id as memberId", "username"])
    .where("status", "=", "pending")
    .orderBy("position");

export async function decide(
  tx: Tx,
  { id, decision, reason = "" }: RequestOf<typeof calls.decideApplication>,
): Promise<ResponseOf<typeof calls.decideApplication>> {
  const findOpen = () =>
    openApplications(tx.db)
      .where("a.id", "=", knownId(id, "application_not_found"))
      .executeTakeFirstOrThrow(() => refusal("application_not_found"));
  await lockMember(tx, (await findOpen()).memberId);
  const { memberId } = await findOpen();

  if (decision === "approve") {
    await makeAgent(tx, memberId);
    return { status: "approved" };
  }
  await tx.db
    .updateTable("agent_applications")
    .set({ status: "rejected", reason: reason || null })
    .where("id", "=", id)
    .execute();
  await writeLetter(tx, "applicationRejected", { memberId, amount: 0 });
  return { status: "rejected" };
}

/** A member asks to become an agent, and the operator answers. */
export const applicationsModule: Module = ({ serve, db }) => {
  serve(calls.applyAsAgent, ({ caller, input: { plan }, commit }) => {
    if (caller.role === "agent") throw refusal("already_agent");
    return commit((tx) =>
      tx.db
        .insertInto("agent_applications")
        .values({ member_id: caller.memberId, plan, created_at: tx.now })
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirstOrThrow(() => refusal("application_open")),
    );
  });

  serve(calls.getApplication, async ({ caller }) => {
    const newest = await applications(db)
      .where("member_id", "=", caller.memberId)
      .orderBy("position", "desc")
      .limit(1)
      .executeTakeFirst();
    return { application: newest ?? null };
  });

  serve(calls.listApplications, async ({ input }) => {
    const { rows, totalPages } = await readPage(openApplications(db), input);
    return { content: rows, totalPages };
  });
  serve(calls.decideApplication, ({ input, commit }) => commit((tx) => decide(tx, input)));
};
