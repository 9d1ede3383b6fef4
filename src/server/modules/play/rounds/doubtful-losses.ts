import { sql } from "kysely";
import { DAY_MS, type Period } from "../../../periods";
import type { Reading } from "../../../services";

/** A round that has been open for longer is taken to be stuck, and to be no part of a hedge. */
const OPEN_FOR_MS = 31 * DAY_MS;

/** As the index `rounds_outlasting` has it. */
const outlasts = sql`(r.settled_at is null
  or date_bin('5 minutes', r.settled_at, 'epoch') > date_bin('5 minutes', r.created_at, 'epoch'))`;

/**
 * What each of these members and their team lost in a period, on rounds that may be one side of a
 * hedge whose other side falls outside it. Such a round was open together with one of theirs, on
 * the same game, that won in another period or is still open. A period that is running is read as
 * if its open rounds will end within it.
 */
export async function readDoubtfulLosses(
  { db, now }: Pick<Reading, "db" | "now">,
  headIds: readonly string[],
  { start, end }: Period,
): Promise<Map<string, number>> {
  if (headIds.length === 0) return new Map();
  const ofHeads = sql`rounds r join members m on m.id = r.member_id
    join unnest(m.ancestors || m.id) head_id on head_id = any(${headIds}::uuid[])`;
  const lost = sql`r.settled_at >= ${start} and r.settled_at < ${end} and r.payout < r.stake`;
  const loss = sql`r.stake - r.bonus_stake - (r.payout - r.bonus_payout)`;

  const { rows } = await sql<{ id: string; loss: number }>`
    with open_at_end as (
      select head_id, r.node_id, min(r.created_at) as since from ${ofHeads}
      where ${end <= now} and ${outlasts} and r.stake > 0
        and r.created_at < ${end} and r.created_at >= ${new Date(end.getTime() - OPEN_FOR_MS)}
        and (r.settled_at is null or (r.settled_at >= ${end} and r.payout > r.stake))
      group by 1, 2
    ), doubtful as (
      select o.head_id, r.id, ${loss} as loss
      from open_at_end o
      join rounds r on r.node_id = o.node_id and r.settled_at >= o.since and ${lost}
      join members m on m.id = r.member_id and o.head_id = any(m.ancestors || m.id)
      union
      select head_id, r.id, ${loss} from ${ofHeads}
      where ${outlasts} and ${lost} and r.created_at < ${start} and exists (
        select from rounds won join members w on w.id = won.member_id
        where won.node_id = r.node_id and won.payout > won.stake
          and won.settled_at >= r.created_at and won.settled_at < ${start}
          and head_id = any(w.ancestors || w.id))
    )
    select head_id as id, sum(loss)::bigint as loss from doubtful group by 1`.execute(db);
  return new Map(rows.map(({ id, loss }) => [id, loss]));
}
