import { sql } from "kysely";
import type { getEarnings } from "../../../../protocol/agents/insight-calls";
import { knownId } from "../../../db/ids";
import type { Report } from "../../../reports/serve-report";
import { isReal } from "../downlines";

/** A `parentId` outside the caller's team has no rows, since the caller has no earnings there. */
export const earningsReport: Report<typeof getEarnings> = {
  positioned: true,
  byDay: true,
  rows({ caller: { memberId }, input, range, settings }) {
    const parentId = knownId(input.parentId ?? memberId, "downline_not_found");
    const { start, end } = range;
    const traced = sql`earnings where agent_id = ${memberId} and at >= ${start} and at < ${end}`;
    const whole =
      parentId === memberId
        ? sql`select kind, amount from statements
            where member_id = ${memberId} and period_start >= ${start} and period_start < ${end}`
        : sql`select kind, earned from ${traced} and member_id = ${parentId}
            and parent_id = (select upline_id from members where id = ${parentId})`;

    return sql`
      with branches as (
        select member_id as id, kind, sum(earned) as earned from ${traced} and parent_id = ${parentId}
        group by 1, 2
      ), sums as (
        select id, sum(earned)::bigint as earned,
          coalesce(sum(earned) filter (where kind = 'dividend'), 0)::bigint as dividend
        from (
          select * from branches
          union all select ${parentId}, kind, -earned from branches
          union all select ${parentId}, * from (${whole}) whole
        ) parts group by id
      )
      select id, ${range.start}::timestamptz as at, shown_name(m.username) as name,
        id = ${parentId} as "isRest", earned, dividend, earned - dividend as salary,
        id <> ${parentId} and id in (
          select upline_id from members m where upline_id is not null
            and m.ancestors @> array[${parentId}::uuid] and ${isReal(settings)}) as "hasTeam",
        row_number() over (order by earned, id) as position
      from sums join members m using (id)
      where id <> ${parentId} or earned <> 0 or dividend <> 0`;
  },
  totals: { salary: sql`sum(salary)`, dividend: sql`sum(dividend)`, earned: sql`sum(earned)` },
  columns: (t) => [
    { title: t("team.member"), text: (row) => row.name },
    { title: t("earnings.salary"), money: (row) => row.salary },
    { title: t("contracts.kinds.dividend"), money: (row) => row.dividend },
    { title: t("earnings.earned"), money: (row) => row.earned },
  ],
};
