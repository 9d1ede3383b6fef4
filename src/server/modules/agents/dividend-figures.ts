import { sql } from "kysely";
import type { TeamFigures } from "../../../protocol/agents/contract-terms";
import type { Period } from "../../periods";
import type { Reading } from "../../services";
import { readDoubtfulLosses } from "../play";

/** By agent. */
export type Amounts = ReadonlyMap<string, number>;

interface Books {
  readonly id: string;
  /** What the last dividend before this period left to make up. */
  readonly carried: number;
  readonly salaries: number;
  /** These two are of the agent and the team together. */
  readonly loss: number;
  readonly edge: number;
}

async function readBooks({ db }: Reading, agentIds: readonly string[], { start, end }: Period) {
  const { rows } = await sql<Books>`
    select id.id, coalesce(play.loss, 0)::bigint as loss, coalesce(play.edge, 0)::bigint as edge,
      least(0, (
        select (arithmetic ->> 'netLoss')::bigint from statements
        where member_id = id.id and kind = 'dividend' and period_start < ${start}
        order by period_start desc limit 1
      )) as carried,
      (
        select coalesce(sum((arithmetic ->> 'allowed')::bigint), 0)::bigint from statements
        where member_id = id.id and kind in ('realtime', 'hourly', 'daily')
          and period_start >= ${start} and period_start < ${end}
      ) as salaries
    from unnest(${agentIds}::uuid[]) id
    left join (
      select head_id, sum(loss) as loss, sum(edge) as edge
      from (
        select member_id, sum(stake - payout) as loss, sum(edge) as edge
        from member_buckets where at >= ${start} and at < ${end} group by member_id
      ) b
      join members m on m.id = b.member_id
      cross join unnest(m.ancestors || m.id) head_id
      where head_id = any(${agentIds}::uuid[])
      group by head_id
    ) play on play.head_id = id.id`.execute(db);
  return rows;
}

/**
 * Works each team's net loss out of its play. A loss beyond the games' edge counts only as far as
 * the agent and the team together surely lost it, so a hedge earns a dividend on the edge alone.
 */
export async function withNetLoss(
  reading: Reading,
  played: ReadonlyMap<string, TeamFigures>,
  period: Period,
  accruedSalaries?: Amounts,
): Promise<Map<string, TeamFigures>> {
  const teams = (await readBooks(reading, [...played.keys()], period)).flatMap((books) => {
    const figures = played.get(books.id);
    return figures ? { ...books, figures, teamLoss: figures.validBet - figures.wins } : [];
  });
  const beyondEdge = teams.filter(({ teamLoss, edge }) => teamLoss > edge).map(({ id }) => id);
  const doubtful = await readDoubtfulLosses(reading, beyondEdge, period);

  return new Map(
    teams.map(({ id, figures, teamLoss, ...books }) => {
      const sureLoss = Math.max(books.edge, books.loss - (doubtful.get(id) ?? 0));
      const hedged = Math.max(teamLoss - sureLoss, 0);
      const salaries = books.salaries + (accruedSalaries?.get(id) ?? 0);
      const carriedIn = reading.settings.dividendCarry ? books.carried : 0;
      const netLoss = teamLoss - figures.bonuses - salaries - hedged + carriedIn;
      return [id, { ...figures, salaries, hedged, carriedIn, netLoss }];
    }),
  );
}
