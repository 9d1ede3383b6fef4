import type { TFunction } from "i18next";
import { type RawBuilder, sql } from "kysely";
import {
  type getTeamBets,
  type getTeamTransactions,
  TEAM_ENTRY_TYPES,
} from "../../../protocol/agents/team-calls";
import type { RowOf } from "../../../protocol/report";
import { knownId } from "../../db/ids";
import type { CsvColumn } from "../../reports/csv";
import { matches } from "../../reports/report-rows";
import type { Report, ReportAsked } from "../../reports/serve-report";
import { inTeamOf, isReal, nameHas } from "./downlines";

/** Always within the caller's own team, whatever `branchId` names. */
function whose(
  asked: ReportAsked<typeof getTeamBets | typeof getTeamTransactions>,
): RawBuilder<boolean> {
  const { search, branchId } = asked.input;
  const branch = branchId && knownId(branchId, "downline_not_found");
  return sql`${inTeamOf(asked.caller.memberId)} and ${isReal(asked.settings)} and ${nameHas(search)}
    and ${branch ? sql`(m.id = ${branch} or ${inTeamOf(branch)})` : sql`true`}`;
}

const TEAM_ROUNDS = sql`rounds r
  join members m on m.id = r.member_id join games g on g.node_id = r.node_id`;

const betFields = (language: string): RawBuilder<unknown> => sql`
  r.id, r.settled_at as at, shown_name(m.username) as name,
  coalesce(g.names ->> ${language}, g.name) as game, r.stake, r.payout`;

export function betColumns(t: TFunction): CsvColumn<Omit<RowOf<typeof getTeamBets>, "profit">>[] {
  return [
    { title: t("records.time"), time: (row) => row.at },
    { title: t("team.member"), text: (row) => row.name },
    { title: t("games.game"), text: (row) => row.game },
    { title: t("records.stake"), money: (row) => row.stake },
    { title: t("records.payout"), money: (row) => row.payout },
  ];
}

export const teamBetsReport: Report<typeof getTeamBets> = {
  rows: (asked) => sql`
    select ${betFields(asked.language)}, r.payout - r.stake as profit
    from ${TEAM_ROUNDS} where ${whose(asked)}`,
  totals: { stake: sql`sum(stake)`, payout: sql`sum(payout)`, profit: sql`sum(profit)` },
  columns: (t) => [...betColumns(t), { title: t("team.money.profit"), money: (row) => row.profit }],
};

export const teamTransactionsReport: Report<typeof getTeamTransactions> = {
  positioned: true,
  rows: (asked) => sql`
    select t.id || case when e.amount < 0 then '-out' else '-in' end as id,
      t.id * 2 + (e.amount > 0)::int as position,
      t.at, shown_name(m.username) as name, t.reason as type, e.amount
    from transfers t join entries e on e.transfer_id = t.id join members m on m.id = e.member_id
    where t.reason in (${sql.join(TEAM_ENTRY_TYPES.map((type) => sql.lit(type)))})
      and purse_of(e.account) = 'cash' and ${matches("t.reason", asked.input.type)} and ${whose(asked)}`,
  totals: {
    moneyIn: sql`sum(amount) filter (where amount > 0)`,
    moneyOut: sql`-sum(amount) filter (where amount < 0)`,
  },
  columns: (t) => [
    { title: t("records.time"), time: (row) => row.at },
    { title: t("team.member"), text: (row) => row.name },
    { title: t("records.type"), text: (row) => t(`records.types.${row.type}`) },
    { title: t("amount.label"), money: (row) => row.amount },
  ],
};
