import type { TFunction } from "i18next";
import { type RawBuilder, sql } from "kysely";
import { MONEY_FIELDS } from "../../../protocol/agents/team-calls";
import type { CsvColumn } from "../../reports/csv";
import { inTeamOf } from "./downlines";
import type { Period } from "../../periods";

type MoneyField = (typeof MONEY_FIELDS)[number];

/** Each member's play by day, deposits and paid withdrawals, to be summed. No round is read. */
export function moneyIn({ start, end }: Period): RawBuilder<unknown> {
  return sql`(
    select member_id, at, 0::bigint as deposits, 0::bigint as withdrawals, stake as "validBet",
      payout as wins, bonus as bonuses, payout + bonus - stake as profit
    from member_days where at >= ${start} and at < ${end}
    union all
    select member_id, closed_at, amount - returned, 0, 0, 0, 0, 0
    from deposits where status = 'credited' and closed_at >= ${start} and closed_at < ${end}
    union all
    select w.member_id, s.at, 0, case s.kind when 'paid' then s.amount else -s.amount end, 0, 0, 0, 0
    from withdrawal_steps s join withdrawals w on w.id = s.withdrawal_id
    where s.kind in ('paid', 'refunded', 'reversed') and s.at >= ${start} and s.at < ${end})`;
}

const eachField = (select: (field: RawBuilder<unknown>) => RawBuilder<unknown>) =>
  sql.join(MONEY_FIELDS.map((field) => sql`${select(sql.id(field))} as ${sql.id(field)}`));

export const MONEY_SUMS = eachField((field) => sql`coalesce(sum(${field}), 0)::bigint`);
/** For sums that were joined to a member who may have none. */
export const MONEY_OR_ZERO = eachField((field) => sql`coalesce(${field}, 0)`);

export const MONEY_TOTALS = Object.fromEntries(
  MONEY_FIELDS.map((field) => [field, sql`sum(${sql.id(field)})`]),
) as Record<MoneyField, RawBuilder<unknown>>;

export function moneyColumns(t: TFunction): CsvColumn<Record<MoneyField, number>>[] {
  return MONEY_FIELDS.map((field) => ({
    title: t(`team.money.${field}`),
    money: (row) => row[field],
  }));
}

/** Of one team alone, so that a small team does not pay for the size of the whole portal. */
export function moneyByMember(agentId: string, period: Period): RawBuilder<unknown> {
  return sql`(
    select member_id, ${MONEY_SUMS} from ${moneyIn(period)} money
    join members m on m.id = money.member_id where ${inTeamOf(agentId)} group by member_id)`;
}
