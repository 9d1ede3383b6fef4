import { type RawBuilder, sql } from "kysely";
import type { ContractKind } from "../../../../protocol/live/member-state";
import { staleHint } from "../../../cluster/stale-hint";
import { type Period, periodAt } from "../../../periods";
import type { Services, Tx } from "../../../services";
import { playIn } from "../team-figures";

/** Leaves the job within its deadline when an upgrade has queued a year of periods. */
const PERIODS_A_RUN = 300;

/**
 * A row's part of `whole`, by weight. Rounding the running sum makes the parts add up exactly, and
 * since a branch's rows lie together, leaves each branch within one minor unit of its true share.
 */
function partOf(whole: string, weight: string, group: string): RawBuilder<number> {
  const [amount, own, among] = [sql.ref(whole), sql.ref(weight), sql.raw(group)];
  const running = sql`sum(${own}) over (partition by ${among} order by path)`;
  const all = sql`nullif(sum(${own}) over (partition by ${among}), 0)`;
  return sql`coalesce(
    round(${amount} * ${running} / ${all}) - round(${amount} * (${running} - ${own}) / ${all}), 0)`;
}

/**
 * Each statement's gross goes to the members whose play made it, and each share that was paid to an
 * agent below is taken from that agent's team in the same proportions.
 */
async function trace(
  { db, settings }: Tx,
  agentIds: readonly string[],
  counting: { kind: ContractKind; singleBet: number | null },
  period: Period,
): Promise<void> {
  const rate = (name: string) =>
    sql`coalesce(tier ->> ${sql.lit(name)}, tier ->> 'ratePpm', '0')::numeric`;
  const startOf = (length: "hourly" | "daily") =>
    sql`${periodAt(length, period.start, settings.timeZone).start}::timestamptz`;
  const weight =
    counting.kind === "dividend"
      ? sql`stake - payout - bonus`
      : sql`won_bet * profit_rate + (valid_bet - won_bet) * loss_rate`;

  await sql`
    with due as materialized (
      select s.member_id as agent_id, shares,
        amount + (select coalesce(sum(value::bigint), 0) from jsonb_each_text(shares)) as gross,
        ${rate("profitRatePpm")} as profit_rate, ${rate("lossRatePpm")} as loss_rate
      from statements s join contracts c on c.id = s.contract_id,
        lateral (select tiers -> (arithmetic ->> 'tier')::int as tier) reached
      where s.member_id = any(${agentIds}::uuid[]) and s.kind = ${counting.kind}
        and period_start = ${period.start} and single_bet is not distinct from ${counting.singleBet}::bigint
    ), weighed as (
      select agent_id, path, path[2] as branch, valid_bet, won_bet, gross, weight,
        coalesce((shares ->> path[2]::text)::bigint, 0) as share,
        case when cardinality(path) > 2 then weight else 0 end as team_weight
      from (${playIn(period, counting)}) play
      join members m on m.id = play.member_id
      cross join unnest(m.ancestors) with ordinality above (agent_id, level)
      join due using (agent_id),
        lateral (select (m.ancestors || m.id)[level:] as path, ${weight} as weight) own
    ), parted as (
      select agent_id, path, valid_bet, won_bet,
        ${partOf("gross", "weight", "agent_id")} - ${partOf("share", "team_weight", "agent_id, branch")} as earned
      from weighed
    )
    insert into earnings as e (agent_id, parent_id, at, member_id, kind, counted, won, earned)
    select agent_id, parent_id,
      case parent_id when agent_id then ${startOf("hourly")} else ${startOf("daily")} end,
      member_id, ${counting.kind}, sum(valid_bet), sum(won_bet), sum(earned)
    from parted, unnest(path[:cardinality(path) - 1], path[2:]) step (parent_id, member_id)
    group by agent_id, parent_id, member_id
    on conflict (agent_id, parent_id, at, member_id, kind) do update set
      counted = e.counted + excluded.counted, won = e.won + excluded.won,
      earned = e.earned + excluded.earned`.execute(db);
}

/** Whoever takes a period off the queue traces it. Nodes take turns, since a day's rows are shared. */
async function traceNewest(tx: Tx): Promise<boolean> {
  const { db } = tx;
  await sql`select pg_advisory_xact_lock(hashtext('trace earnings'))`.execute(db);
  const due = await db
    .deleteFrom("untraced_periods")
    .where(
      "id",
      "=",
      sql<string>`(select id from untraced_periods order by period_end desc limit 1)`,
    )
    .returning(["kind", "period_start as start", "period_end as end", "agent_ids"])
    .executeTakeFirst();
  if (!due) return false;

  const { kind, agent_ids: agentIds } = due;
  const caps = await db
    .selectFrom("statements as s")
    .innerJoin("contracts as c", "c.id", "s.contract_id")
    .select("single_bet as singleBet")
    .distinct()
    .where(sql<boolean>`s.member_id = any(${agentIds}::uuid[])`)
    .where((where) => where.and({ "s.kind": kind, period_start: due.start }))
    .execute();
  for (const { singleBet } of caps) await trace(tx, agentIds, { kind, singleBet }, due);
  for (const agentId of agentIds) tx.wake(staleHint("earnings", agentId));
  return true;
}

/** Traces statements to the branches that earned them. It follows payment, and so delays none. */
export async function traceEarnings({ db, transact }: Services): Promise<void> {
  if (!(await db.selectFrom("untraced_periods").select("id").limit(1).executeTakeFirst())) return;
  for (let left = PERIODS_A_RUN; left > 0 && (await transact(traceNewest)); left--);
}
