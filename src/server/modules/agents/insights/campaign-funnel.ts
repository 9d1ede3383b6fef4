import { sql } from "kysely";
import type { getCampaigns } from "../../../../protocol/agents/campaign-calls";
import type { Report } from "../../../reports/serve-report";
import { translatorFor } from "../../../translate";
import { branchOf, inTeamOf } from "../downlines";

/** One whom the agent or the operator registered came by no link, and is in no campaign. */
export const campaignsReport: Report<typeof getCampaigns> = {
  positioned: true,
  byDay: true,
  rows({ caller: { memberId }, language, range }) {
    const { start, end } = range;
    const inRange = (column: string) =>
      sql`${sql.ref(column)} >= ${start} and ${sql.ref(column)} < ${end}`;

    return sql`
      with own as (
        select id, name, code, created_at from campaigns where agent_id = ${memberId}
        union all
        select id, ${translatorFor(language)("campaigns.default")}, referral_code, 'infinity'
        from members where id = ${memberId}
      ), joined as (
        select id as member_id, coalesce(campaign_id, upline_id) as id, created_at from members
        where upline_id = ${memberId} and (campaign_id is not null or referrer_id is not null)
      ), arrivals as (
        select id, count(*) filter (where ${inRange("created_at")}) as registrations,
          count(*) filter (where ${inRange("deposited_at")}) as deposits
        from joined left join (
          select member_id, min(closed_at) as deposited_at from deposits
          where status = 'credited' and member_id in (select member_id from joined) group by 1
        ) first using (member_id) group by id
      ), play as (
        select joined.id, sum(stake) as stake
        from member_days d join members m on m.id = d.member_id
        join joined on joined.member_id = ${branchOf(memberId)}
        where ${inTeamOf(memberId)} and ${inRange("d.at")} group by 1
      ), pay as (
        select id, sum(earned) as earned from earnings join joined using (member_id)
        where agent_id = ${memberId} and parent_id = ${memberId} and ${inRange("at")} group by id
      )
      select id, ${range.start}::timestamptz as at, name, code, id = ${memberId} as "isDefault",
        (select coalesce(sum(visits), 0) from campaign_visits
          where campaign_id = own.id and ${inRange("at")}) as visits,
        coalesce(registrations, 0) as registrations, coalesce(deposits, 0) as "firstDeposits",
        coalesce(stake, 0)::bigint as "validBet", coalesce(earned, 0)::bigint as earned,
        row_number() over (order by created_at, id) as position
      from own left join arrivals using (id) left join play using (id) left join pay using (id)`;
  },
  totals: {
    visits: sql`sum(visits)`,
    registrations: sql`sum(registrations)`,
    firstDeposits: sql`sum("firstDeposits")`,
    validBet: sql`sum("validBet")`,
    earned: sql`sum(earned)`,
  },
  columns: (t) => [
    { title: t("campaigns.name"), text: (row) => row.name },
    { title: t("fields.affiliateCode"), text: (row) => row.code },
    { title: t("campaigns.visits"), count: (row) => row.visits },
    { title: t("campaigns.registrations"), count: (row) => row.registrations },
    { title: t("campaigns.firstDeposits"), count: (row) => row.firstDeposits },
    { title: t("team.money.validBet"), money: (row) => row.validBet },
    { title: t("earnings.earned"), money: (row) => row.earned },
  ],
};
