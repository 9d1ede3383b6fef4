import { sql } from "kysely";
import type { ResponseOf } from "../../../protocol/call";
import type { getQueues } from "../../../protocol/office/calls";
import type { Reading } from "../../services";
import { hasStatus } from "../cashier";
import { stuckRounds } from "../play";
import { matchedPairs } from "../protection";
import { waitingApprovals } from "./oversight/approvals";

type Queues = ResponseOf<typeof getQueues>;

/** The rows that wait in each queue. */
const WAITING: Record<
  Exclude<keyof Queues, "approvals" | "payouts" | "matches" | "stuckRounds" | "failingProviders">,
  string
> = {
  withdrawals: "withdrawals where status = 'pending'",
  disputes: "withdrawals where status = 'disputed'",
  deposits: "deposits where status = 'review'",
  differences: "differences where resolved_at is null",
  identities: "identity_checks where status = 'pending'",
  debts: "debts where owed > 0",
  activities: "activities where comment is not null and status = 'pending'",
  redemptions: "redemptions where status = 'pending'",
  feedback: "feedback where status = 'pending'",
  affiliates: "agent_applications where status = 'pending'",
};

export function countQueues(reading: Reading): Promise<Queues> {
  const { db, now } = reading;
  const counts = Object.entries(WAITING).map(([queue, rows]) =>
    sql<number>`(select count(*) from ${sql.raw(rows)})`.as(queue),
  );
  const matches = sql<number>`(select count(*) from ${matchedPairs(now)} p where status = 'waiting')`;
  const payouts = sql<number>`(
    select count(*) from withdrawals w join members m on m.id = w.member_id where ${hasStatus("payable")})`;
  const stuck = stuckRounds(reading).select(({ fn }) => fn.countAll().as("rounds"));
  const failing = sql<number>`(
    select count(distinct provider) from provider_health
    where is_failing and activity <> 'receive' and failed_at > ${now}::timestamptz - interval '1 hour')`;
  return db
    .selectNoFrom([
      ...counts,
      waitingApprovals(reading)
        .select(({ fn }) => fn.countAll().as("requests"))
        .as("approvals"),
      matches.as("matches"),
      payouts.as("payouts"),
      stuck.as("stuckRounds"),
      failing.as("failingProviders"),
    ])
    .$castTo<Queues>()
    .executeTakeFirstOrThrow();
}
