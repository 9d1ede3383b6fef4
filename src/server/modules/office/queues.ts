import { sql } from "kysely";
import type { ResponseOf } from "../../../protocol/call";
import type { getQueues } from "../../../protocol/office/calls";
import type { Db } from "../../db/schema";
import { matchedPairs } from "../protection";

type Queues = ResponseOf<typeof getQueues>;

/** The rows that wait in each queue. */
const WAITING: Record<Exclude<keyof Queues, "matches">, string> = {
  withdrawals: "withdrawals where status = 'pending'",
  payouts: `withdrawals join members m on m.id = member_id
    where status in ('approved', 'paid', 'disputed') and held > 0 and m.lock_reason is null`,
  disputes: "withdrawals where status = 'disputed'",
  deposits: "deposits where status = 'review'",
  activities: "activities where comment is not null and status = 'pending'",
  redemptions: "redemptions where status = 'pending'",
  feedback: "feedback where status = 'pending'",
  affiliates: "agent_applications where status = 'pending'",
};

export function countQueues(db: Db, now: Date): Promise<Queues> {
  const counts = Object.entries(WAITING).map(([queue, rows]) =>
    sql<number>`(select count(*) from ${sql.raw(rows)})`.as(queue),
  );
  const matches = sql<number>`(select count(*) from ${matchedPairs(now)} p where status = 'waiting')`;
  return db
    .selectNoFrom([...counts, matches.as("matches")])
    .$castTo<Queues>()
    .executeTakeFirstOrThrow();
}
