import { sql } from "kysely";
import type {
  getStatementBets,
  getStatements,
  Statement,
} from "../../../protocol/agents/salary-calls";
import { arithmeticSchema } from "../../../protocol/agents/contract-terms";
import { refusal } from "../../../protocol/errors";
import { knownId } from "../../db/ids";
import type { Db } from "../../db/schema";
import { dayOf, daysIn } from "../../reports/date-range";
import { asMoments, matches } from "../../reports/report-rows";
import type { Report, Span } from "../../reports/serve-report";
import { inTeamOf, isReal, readNames } from "./downlines";
import { betColumns } from "./team-records";

export async function readStatement(db: Db, memberId: string, id: string): Promise<Statement> {
  const row = await db
    .selectFrom("statements")
    .innerJoin("contracts", "contracts.id", "contract_id")
    .selectAll("statements")
    .select(["tiers", "period", "single_bet"])
    .where("statements.id", "=", knownId(id, "statement_not_found"))
    .where("member_id", "=", memberId)
    .executeTakeFirstOrThrow(() => refusal("statement_not_found"));

  const { kind, tiers, period, shares } = row;
  const below = await readNames(db, Object.keys(shares));
  return {
    ...arithmeticSchema.parse(row.arithmetic),
    id,
    kind,
    tiers,
    period,
    singleBet: row.single_bet,
    periodStart: row.period_start.toISOString(),
    periodEnd: row.period_end.toISOString(),
    paidAt: row.paid_at?.toISOString() ?? null,
    shares: below.map((agent) => ({ ...agent, amount: shares[agent.id] ?? 0 })),
  };
}

const paidAs = (kind: string) => sql`sum(amount) filter (where kind = ${kind})`;

export const statementsReport: Report<typeof getStatements> = {
  rows({ caller, input, range, settings }) {
    const each = sql`
      select s.id, period_start as at, kind, iso_time(period_end) as "periodEnd", amount, a.*,
        1 as statements
      from statements s, jsonb_to_record(arithmetic)
        as a ("validBet" bigint, "netLoss" bigint, "activeMembers" bigint, gross bigint)
      where member_id = ${caller.memberId} and ${matches("kind", input.kind)}`;
    const days = daysIn(range, settings.timeZone).map(({ at }) => at);
    if (input.fold !== "day" || days.length < 2) return each;
    return sql`
      select min(id::text) as id, min(at) as at, kind, max("periodEnd") as "periodEnd",
        sum(amount)::bigint as amount, sum("validBet")::bigint as "validBet",
        sum("netLoss")::bigint as "netLoss", max("activeMembers") as "activeMembers",
        sum(gross)::bigint as gross, count(*) as statements
      from (${each}) s where at >= ${range.start} and at < ${range.end}
      group by kind, width_bucket(at, ${asMoments(days)})`;
  },
  totals: {
    amount: sql`sum(amount)`,
    realtime: paidAs("realtime"),
    hourly: paidAs("hourly"),
    daily: paidAs("daily"),
    dividend: paidAs("dividend"),
  },
  columns: (t) => [
    { title: t("records.from"), time: (row) => row.at },
    { title: t("records.to"), time: (row) => row.periodEnd },
    { title: t("contracts.kind"), text: (row) => t(`contracts.kinds.${row.kind}`) },
    { title: t("contracts.measures.validBet"), money: (row) => row.validBet },
    { title: t("contracts.measures.activeMembers"), count: (row) => row.activeMembers },
    { title: t("contracts.measures.netLoss"), money: (row) => row.netLoss },
    { title: t("salary.gross"), money: (row) => row.gross },
    { title: t("salary.paid"), money: (row) => row.amount },
  ],
};

/** Another member's statement has no rows. An earlier round that was resettled shows its change. */
export const statementBetsReport: Report<typeof getStatementBets> = {
  rows({ caller: { memberId }, input, language, settings }) {
    const ofStatement = (column: string) => sql`(
      select ${sql.ref(column)} from statements s join contracts c on c.id = s.contract_id
      where s.id = ${knownId(input.id, "statement_not_found")} and s.member_id = ${memberId})`;
    const thin = sql`case ${ofStatement("s.kind")} when 'dividend' then 0 else r.unsalaried end`;
    return sql`
      select r.id, min(r.at) as at, shown_name(m.username) as name,
        coalesce(g.names ->> ${language}, g.name) as game,
        sum(sign * r.stake)::bigint as stake, sum(sign * r.payout)::bigint as payout,
        sum(sign * least(r.stake - r.bonus_stake - ${thin}, ${ofStatement("single_bet")}))::bigint as counted
      from counted_rounds r join members m on m.id = r.member_id join games g on g.node_id = r.node_id
      where ${inTeamOf(memberId)} and ${isReal(settings)}
        and r.at >= ${ofStatement("period_start")} and r.at < ${ofStatement("period_end")}
      group by r.id, m.id, g.node_id`;
  },
  totals: { counted: sql`sum(counted)` },
  columns: (t) => [...betColumns(t), { title: t("salary.counted"), money: (row) => row.counted }],
};

export const statementDays: Span<typeof getStatementBets> = async ({
  db,
  caller,
  input,
  settings: { timeZone },
}) => {
  const period = await db
    .selectFrom("statements")
    .select(["period_start as start", "period_end as end"])
    .where((where) =>
      where.and({ id: knownId(input.id, "statement_not_found"), member_id: caller.memberId }),
    )
    .executeTakeFirst();
  return period && { from: dayOf(+period.start, timeZone), to: dayOf(+period.end - 1, timeZone) };
};
