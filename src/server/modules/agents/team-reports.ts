import { sql } from "kysely";
import type { getDownlines, getTeamDays } from "../../../protocol/agents/team-calls";
import type { ContractKind } from "../../../protocol/live/member-state";
import { daysIn } from "../../reports/date-range";
import { asMoments } from "../../reports/report-rows";
import type { Report } from "../../reports/serve-report";
import { downlineFields, inTeamOf, isReal, nameHas } from "./downlines";
import { isQuiet, LAST_BET } from "./insights/quiet-players";
import {
  MONEY_OR_ZERO,
  MONEY_SUMS,
  MONEY_TOTALS,
  moneyByMember,
  moneyColumns,
  moneyIn,
} from "./team-money";

export const teamDaysReport: Report<typeof getTeamDays> = {
  rows({ caller, range, settings }) {
    const days = daysIn(range, settings.timeZone);
    const starts = asMoments(days.map(({ at }) => at));
    return sql`
      select d.day as id, d.day, d.at, "activeMembers", ${MONEY_OR_ZERO}
      from (
        select width_bucket(money.at, ${starts}) as number, ${MONEY_SUMS},
          count(*) filter (where "validBet" >= ${settings.activeMemberBet}) as "activeMembers"
        from ${moneyIn(range)} money join members m on m.id = money.member_id
        where ${inTeamOf(caller.memberId)}
        group by 1
      ) sums
      join unnest(${days.map(({ day }) => day)}::text[], ${starts})
        with ordinality d (day, at, number) using (number)`;
  },
  totals: MONEY_TOTALS,
  columns: (t) => [
    { title: t("records.day"), text: (row) => row.day },
    { title: t("contracts.measures.activeMembers"), count: (row) => row.activeMembers },
    ...moneyColumns(t),
  ],
};

const CONTRACT_STATES = {
  held: sql`held is not null`,
  offered: sql`offered is not null`,
  none: sql`held is null and offered is null`,
};

export const downlinesReport: Report<typeof getDownlines> = {
  positioned: true,
  rows({ caller: { memberId }, input, now, range, settings }) {
    const { search, level, inactiveDays, contract } = input;
    const conditions = [
      inTeamOf(memberId),
      isReal(settings),
      nameHas(search),
      level && sql`(m.upline_id = ${memberId}) = ${level === "direct"}`,
      inactiveDays && isQuiet(inactiveDays, now),
      contract && CONTRACT_STATES[contract],
    ];
    return sql`
      select ${downlineFields(memberId, settings)}, ${range.start}::timestamptz as at,
        row_number() over (order by m.created_at, m.id) as position,
        shown_name(up.username) as upline, iso_time(m.created_at) as "joinedAt",
        iso_time(coalesce(last_bet_at, m.created_at)) as "activeAt",
        coalesce(held, '{}') as held, coalesce(offered, '{}') as offered, ${MONEY_OR_ZERO}
      from members m
      join members up on up.id = m.upline_id
      left join ${moneyByMember(memberId, range)} money on money.member_id = m.id
      ${LAST_BET}
      left join (
        select downline_id,
          array_agg(kind order by kind) filter (where status = 'accepted') as held,
          array_agg(kind order by kind) filter (where status = 'pending') as offered
        from contracts where status in ('pending', 'accepted') group by downline_id
      ) c on c.downline_id = m.id
      where ${sql.join(conditions.filter(Boolean), sql` and `)}`;
  },
  totals: {
    members: sql`count(*)`,
    online: sql`count(*) filter (where online)`,
    validBet: MONEY_TOTALS.validBet,
    profit: MONEY_TOTALS.profit,
  },
  columns(t) {
    const named = (kinds: ContractKind[]) => kinds.map((k) => t(`contracts.kinds.${k}`)).join(", ");
    return [
      { title: t("team.member"), text: (row) => row.name },
      { title: t("team.role"), text: (row) => t(`account.roles.${row.role}`) },
      { title: t("team.upline"), text: (row) => row.upline },
      { title: t("team.joined"), time: (row) => row.joinedAt },
      { title: t("team.lastActive"), time: (row) => row.activeAt },
      { title: t("contracts.title"), text: (row) => named(row.held) },
      ...moneyColumns(t),
    ];
  },
};
