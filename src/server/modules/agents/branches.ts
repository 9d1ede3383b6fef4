import { type RawBuilder, sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import type { getBranches, getTree } from "../../../protocol/agents/team-calls";
import type { Settings } from "../../../protocol/settings";
import { knownId } from "../../db/ids";
import type { Report } from "../../reports/serve-report";
import type { Moment } from "./accrual";
import { downlineFields, getDownline, inTeamOf, IS_ONLINE, isReal, nameHas } from "./downlines";
import { type Period, periodAt } from "../../periods";
import { MONEY_OR_ZERO, MONEY_SUMS, MONEY_TOTALS, moneyByMember, moneyColumns } from "./team-money";

const BRANCH_FIELDS = sql`"teamSize", "teamOnline", directs, ${MONEY_OR_ZERO}`;

/** For each member in `heads`, the size of their branch and its money, their own included. */
function branchSums(heads: RawBuilder<unknown>, topId: string, period: Period, settings: Settings) {
  return sql`
    select head_id as id, count(*) - 1 as "teamSize",
      count(*) filter (where m.upline_id = head_id) as directs,
      count(*) filter (where m.id <> head_id and ${IS_ONLINE}) as "teamOnline", ${MONEY_SUMS}
    from members m
    left join ${moneyByMember(topId, period)} money on money.member_id = m.id
    cross join unnest(m.ancestors || m.id) head_id
    where ${inTeamOf(topId)} and ${isReal(settings)} and head_id in (${heads})
    group by head_id`;
}

/** Agents come first, and then the order of names, so that a refresh moves no row. */
export async function readTree(
  moment: Moment,
  agentId: string,
  { parentId = agentId, search, pageNo, pageSize }: RequestOf<typeof getTree>,
): Promise<ResponseOf<typeof getTree>> {
  const { db, now, settings } = moment;
  if (parentId !== agentId) await getDownline(moment, agentId, parentId);
  const among = search === undefined ? sql`m.upline_id = ${parentId}` : inTeamOf(parentId);
  const today = periodAt("daily", now, settings.timeZone);

  const { rows } = await sql<ResponseOf<typeof getTree>>`
    with found as (
      select m.id, row_number() over (
        order by m.type <> all(${settings.agentTypes}::int[]), lower(shown_name(m.username)), m.id
      ) as place
      from members m where ${among} and ${isReal(settings)} and ${nameHas(search)}
    ), page as (
      select * from found where place > ${(pageNo - 1) * pageSize} and place <= ${pageNo * pageSize}
    )
    select (select count(*) from found) as total,
      coalesce(jsonb_agg(to_jsonb(node) - 'place' order by place), '[]') as content
    from (
      select ${downlineFields(agentId, settings)}, place, ${BRANCH_FIELDS},
        (select shown_name(username) from members where id = m.upline_id) as upline
      from page join members m using (id)
      join (${branchSums(sql`select id from page`, parentId, today, settings)}) sums using (id)
    ) node`.execute(db);
  return rows[0] ?? { content: [], total: 0 };
}

/** A `parentId` outside the caller's team has no rows. */
export const branchesReport: Report<typeof getBranches> = {
  positioned: true,
  rows({ caller: { memberId }, input, range, settings }) {
    const parentId = knownId(input.parentId ?? memberId, "downline_not_found");
    const heads = sql`select id from members m where upline_id = ${parentId} and ${inTeamOf(memberId)}`;
    return sql`
      select ${downlineFields(memberId, settings)}, ${range.start}::timestamptz as at,
        ${BRANCH_FIELDS},
        row_number() over (order by "validBet", m.id) as position
      from (${branchSums(heads, parentId, range, settings)}) sums join members m using (id)`;
  },
  totals: MONEY_TOTALS,
  columns: (t) => [
    { title: t("team.member"), text: (row) => row.name },
    { title: t("team.role"), text: (row) => t(`account.roles.${row.role}`) },
    { title: t("team.size"), count: (row) => row.teamSize },
    ...moneyColumns(t),
  ],
};
