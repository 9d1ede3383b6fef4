import { resolve } from "node:path";
import { sql } from "kysely";
import { expect } from "vitest";
import { DAY_MS, flat, MINUTE_MS } from "../../support/agents";
import { freshDatabase, serve } from "../../support/server";

/** Under the top agent: 10,000 members in all, on six levels. */
const LEVELS = [6, 36, 216, 1_296, 8_445];
const CONTRACTED_LEVELS = 4;
const dayStartMs = Math.ceil(Date.now() / DAY_MS) * DAY_MS;
const dayStart = `'${new Date(dayStartMs).toISOString()}'::timestamptz`;
export const DAY_END_MS = dayStartMs + DAY_MS;

export async function teamOf(levels) {
  const server = await serve(await freshDatabase(), { clientDir: resolve("dist/client") });
  await server.context.jobs.stop();
  // Seeding takes longer than a call may.
  const { db } = server.context.inLane("unlimited");
  server.query = async (statement) => (await sql.raw(statement).execute(db)).rows;
  await server.settings({ timeZone: "UTC" });
  const top = await server.member({ type: 1 });
  for (const [depth, size] of levels.entries()) {
    await server.query(`
      with uplines as (
        select id, ancestors, row_number() over (order by id) - 1 as place, count(*) over () as total
        from members where cardinality(ancestors) = ${depth} and '${top.id}' = any(ancestors || id))
      insert into members (username, nickname, type, upline_id, ancestors, created_at)
      select name, name, ${depth < levels.length - 1 ? 2 : 0}, id, ancestors || id, now() - interval '30 days'
      from generate_series(1, ${size}) n
      join uplines on place = n % (select max(total) from uplines),
      concat('l${depth}m', lpad(n::text, 5, '0')) name`);
  }
  const setClock = (atMs) => (server.context.clock.now = () => new Date(atMs));
  return { server, top, setClock };
}

/** Every agent of the top levels holds all four kinds, and the bets fall within one hour. */
export async function playedTeam(bets) {
  const team = await teamOf(LEVELS);
  const inTeam = `'${team.top.id}' = any(ancestors || id)`;
  const tiers = `replace('${JSON.stringify(flat(1))}', ':1}', ':' || (10000 - 2000 * cardinality(ancestors)) || '}')`;
  await team.server.query(`
    insert into contracts (upline_id, downline_id, kind, period, single_bet, status, tiers, created_at, starts_at)
    select upline_id, id, kind, period, cap, 'accepted', ${tiers}::jsonb, now(), ${dayStart}
    from members, (values ('realtime', 'realtime', null), ('hourly', 'hourly', null),
      ('daily', 'daily', 40000), ('dividend', 'daily', null)) k (kind, period, cap)
    where ${inTeam} and cardinality(ancestors) < ${CONTRACTED_LEVELS};

    -- Checking ten million foreign keys would take minutes.
    set local session_replication_role = replica;
    with players as (select id, row_number() over () - 1 as place from members where ${inTeam})
    insert into rounds (provider, member_id, vendor_round_id, node_id, stake, payout, created_at, settled_at)
    select 'sandbox', id, n, '1001', stake, stake * 2 * (n % 7 < 3)::int, at, at
    from (
      select n, abs(hashint4(n)::bigint) % 10000 as place, 1000 + n % 50 * 1000 as stake,
        ${dayStart} + n * interval '59 minutes' / ${bets} as at
      from generate_series(1, ${bets}) n
    ) bet join players using (place) order by n;

    insert into member_buckets
    select date_bin('5 minutes', settled_at, 'epoch'), member_id, sum(stake),
      coalesce(sum(stake) filter (where payout > stake), 0), sum(payout), 0
    from rounds group by 1, 2 order by 1;
    insert into member_days
    select ${dayStart}, member_id, sum(stake), sum(payout), 0, max(settled_at) from rounds group by 2`);
  await team.server.query("vacuum analyze");
  team.setClock(dayStartMs + 59 * MINUTE_MS);
  return team;
}

/** Checks that the hour's salaries cost the top agent's 1%, and gives the number of payments. */
export async function expectSettled({ server, top }) {
  const [{ payments, salary, staked }] = await server.query(`
    select count(*) as payments, sum(amount) filter (where kind = 'hourly')::bigint as salary,
      (select sum(stake)::bigint from rounds where member_id <> '${top.id}') as staked
    from statements where paid_at is not null`);
  expect(salary).toBe(staked / 100);
  return payments;
}
