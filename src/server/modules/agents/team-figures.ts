import { type RawBuilder, sql } from "kysely";
import type { TeamFigures } from "../../../protocol/contract-terms";
import type { ContractKind } from "../../../protocol/member-state";
import type { Tx } from "../../services";
import type { Period } from "./periods";

export type Reader = Pick<Tx, "db" | "settings">;

export const NO_FIGURES: TeamFigures = {
  validBet: 0,
  wonBet: 0,
  activeMembers: 0,
  wins: 0,
  bonuses: 0,
  carriedIn: 0,
  netLoss: 0,
};

/** Each member's play in a period. Rounds are read only for the stakes that pass a cap. */
export function playIn({ start, end }: Period, singleBet: number | null): RawBuilder<unknown> {
  return sql`
    select member_id, p.stake, p.payout, p.bonus,
      p.stake - coalesce(over_cap.stake, 0) as valid_bet,
      p.won_stake - coalesce(over_cap.won_stake, 0) as won_bet
    from (
      select member_id, sum(stake) as stake, sum(won_stake) as won_stake,
        sum(payout) as payout, sum(bonus) as bonus
      from member_buckets where at >= ${start} and at < ${end} group by member_id
    ) p
    left join (
      select member_id, sum(stake - ${singleBet}::bigint) as stake,
        sum(stake - ${singleBet}::bigint) filter (where payout > stake) as won_stake
      from (
        select member_id, settled_at, stake - bonus_stake as stake, payout - bonus_payout as payout
        from rounds
      ) cash_rounds
      where stake > ${singleBet}::bigint and settled_at >= ${start} and settled_at < ${end}
      group by member_id
    ) over_cap using (member_id)`;
}

/** What each agent's last dividend before this period left to make up. */
async function readCarried(
  { db }: Reader,
  agentIds: readonly string[],
  { start }: Period,
): Promise<Map<string, number>> {
  const { rows } = await sql<{ id: string; carried: number }>`
    select id, least((last.arithmetic ->> 'netLoss')::bigint, 0) as carried
    from unnest(${agentIds}::uuid[]) id, lateral (
      select arithmetic from statements
      where member_id = id.id and kind = 'dividend' and period_start < ${start}
      order by period_start desc limit 1
    ) last`.execute(db);
  return new Map(rows.map(({ id, carried }) => [id, carried]));
}

/** What the teams of these agents did in a period, by agent. An agent's own play is not in it. */
export async function readTeamFigures(
  reader: Reader,
  agentIds: readonly string[],
  { kind, singleBet }: { readonly kind: ContractKind; readonly singleBet: number | null },
  period: Period,
): Promise<Map<string, TeamFigures>> {
  const { activeMemberBet, dividendCarry } = reader.settings;
  const { rows } = await sql<Omit<TeamFigures, "carriedIn" | "netLoss"> & { id: string }>`
    select agent_id as id, sum(valid_bet)::bigint as "validBet", sum(won_bet)::bigint as "wonBet",
      count(*) filter (where stake >= ${activeMemberBet}) as "activeMembers",
      sum(payout)::bigint as wins, sum(bonus)::bigint as bonuses
    from (${playIn(period, singleBet)}) play
    join members m on m.id = play.member_id
    cross join unnest(m.ancestors) agent_id
    where agent_id = any(${agentIds}::uuid[])
    group by agent_id`.execute(reader.db);
  const played = new Map(rows.map(({ id, ...sums }) => [id, sums]));
  const isDividend = kind === "dividend";
  const carried =
    isDividend && dividendCarry ? await readCarried(reader, agentIds, period) : undefined;

  return new Map(
    agentIds.map((id) => {
      const figures = { ...NO_FIGURES, ...played.get(id), carriedIn: carried?.get(id) ?? 0 };
      const { validBet, wins, bonuses, carriedIn } = figures;
      return [id, { ...figures, netLoss: isDividend ? validBet - wins - bonuses + carriedIn : 0 }];
    }),
  );
}
