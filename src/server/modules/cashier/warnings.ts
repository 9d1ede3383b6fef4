import { type RawBuilder, sql } from "kysely";
import type { Warning } from "../../../protocol/cashier/withdrawal-calls";
import type { Settings } from "../../../protocol/settings";

// These speak of the withdrawal `w`, its payout account `a` and its member `m`.

/** Counted from the request, so that a warning does not wear off while it waits. */
const LATELY = sql`w.created_at - interval '7 days'`;

const barelyPlayed = sql`exists (
  select from (
    select at, sum(amount) over (order by at desc) as deposited from member_entries
    where member_id = m.id and at > w.created_at - interval '30 days' and at <= w.created_at
      and amount > 0 and reason in ('deposit', 'transfer')
    order by at desc limit 20
  ) since
  where deposited > 2 * (
    select coalesce(sum(stake), 0) from rounds
    where member_id = m.id and created_at between since.at and w.created_at))`;

export function warningsOf({ identityBefore }: Settings): RawBuilder<Warning[]> {
  const tests: Record<Warning, RawBuilder<unknown>> = {
    newAccount: sql`a.created_at > ${LATELY}`,
    recovery: sql`m.recovered_at > ${LATELY}`,
    barelyPlayed,
    sharedAccount: sql`exists (
      select from payout_accounts where number_digest = a.number_digest and member_id <> m.id)`,
    sharedDevice: sql`exists (
      select from member_browsers own join member_browsers other using (browser_hash)
      where own.member_id = m.id and other.member_id <> m.id)`,
    locked: sql`m.lock_reason is not null`,
    debt: sql`exists (select from debts where member_id = m.id and owed > 0)`,
    unverified: sql`${sql.lit(identityBefore !== "never")} and not exists (
      select from identity_checks where member_id = m.id and status = 'approved')`,
    secondApproval: sql`exists (
      select from approvals where status = 'waiting' and input ->> 'id' = w.id::text and w.status = 'pending')`,
  };
  const found = Object.entries(tests).map(
    ([name, test]) => sql`case when w.held > 0 and ${test} then ${sql.lit(name)} end`,
  );
  return sql`to_json(array_remove(array[${sql.join(found)}], null))`;
}
