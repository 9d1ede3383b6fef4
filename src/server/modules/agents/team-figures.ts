import { type RawBuilder, sql } from "kysely";
import type { TeamFigures } from "../../../protocol/agents/contract-terms";
import type { ContractKind } from "../../../protocol/live/member-state";
import type { Reading } from "../../services";
import { type Amounts, withNetLoss } from "./dividend-figures";
import type { Period } from "../../periods";

export const NO_FIGURES: TeamFigures = {
  validBet: 0,
  thinBet: 0,
  wonBet: 0,
  activeMembers: 0,
  wins: 0,
  bonuses: 0,
  salaries: 0,
  hedged: 0,
  carriedIn: 0,
  netLoss: 0,
};

interface Counting {
  readonly kind: ContractKind;
  readonly singleBet: number | null;
}

/** Each member's play in a period. Rounds are read only for the stakes that pass a cap. */
export function playIn({ start, end }: Period, { kind, singleBet }: Counting): RawBuilder<unknown> {
  const forSalary = (column: string) =>
    kind === "dividend" ? sql`0` : sql`sum(${sql.ref(column)})`;
  const overCap = sql`stake - bonus_stake - unsalaried - ${singleBet}::bigint`;
  return sql`
    select member_id, p.stake, p.payout, p.bonus, p.thin_bet,
      p.stake - p.thin_bet - coalesce(over_cap.stake, 0) as valid_bet,
      p.won_stake - coalesce(over_cap.won_stake, 0) as won_bet
    from (
      select member_id, sum(stake) as stake, sum(payout) as payout, sum(bonus) as bonus,
        ${forSalary("unsalaried")} as thin_bet,
        sum(won_stake) - ${forSalary("won_unsalaried")} as won_stake
      from member_buckets where at >= ${start} and at < ${end} group by member_id
    ) p
    left join (
      select member_id, sum(sign * (${overCap})) as stake,
        sum(sign * (${overCap})) filter (where payout - bonus_payout > stake - bonus_stake) as won_stake
      from counted_rounds
      where ${overCap} > 0 and at >= ${start} and at < ${end}
      group by member_id
    ) over_cap using (member_id)`;
}

/** What the teams of these agents did in a period, by agent. An agent's own play is not in it. */
export async function readTeamFigures(
  reading: Reading,
  agentIds: readonly string[],
  counting: Counting,
  period: Period,
  accruedSalaries?: Amounts,
): Promise<Map<string, TeamFigures>> {
  const { rows } = await sql<Partial<TeamFigures> & { id: string }>`
    select agent_id as id, sum(valid_bet)::bigint as "validBet", sum(won_bet)::bigint as "wonBet",
      sum(thin_bet)::bigint as "thinBet",
      count(*) filter (where stake >= ${reading.settings.activeMemberBet}) as "activeMembers",
      sum(payout)::bigint as wins, sum(bonus)::bigint as bonuses
    from (${playIn(period, counting)}) play
    join members m on m.id = play.member_id
    cross join unnest(m.ancestors) agent_id
    where agent_id = any(${agentIds}::uuid[])
    group by agent_id`.execute(reading.db);
  const sums = new Map(rows.map(({ id, ...team }) => [id, team]));
  const played = new Map(agentIds.map((id) => [id, { ...NO_FIGURES, ...sums.get(id) }]));
  return counting.kind === "dividend"
    ? withNetLoss(reading, played, period, accruedSalaries)
    : withShortfalls(reading, played, counting.kind, period);
}

/** Where resettlements gave back more than a salary's last period staked, this one makes up for it. */
async function withShortfalls(
  { db }: Reading,
  played: Map<string, TeamFigures>,
  kind: ContractKind,
  { start }: Period,
): Promise<Map<string, TeamFigures>> {
  const { rows } = await sql<{ id: string; last: TeamFigures }>`
    select member_id as id, arithmetic as last from statements s
    where (arithmetic ->> 'validBet')::bigint < 0 and kind = ${kind} and period_start < ${start}
      and not exists (
        select from statements where member_id = s.member_id and kind = s.kind
          and period_start > s.period_start and period_start < ${start})`.execute(db);
  for (const { id, last } of rows) {
    const team = played.get(id);
    if (!team) continue;
    const [validBet, wonBet] = [team.validBet + last.validBet, team.wonBet + last.wonBet];
    played.set(id, { ...team, validBet, wonBet, carriedIn: last.validBet });
  }
  return played;
}
