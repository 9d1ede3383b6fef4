import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished } from "vitest";
import { payStatements } from "../../src/server/modules/agents/payments";
import { settlePeriods } from "../../src/server/modules/agents/settlement";
import { DAY_MS, flat, MINUTE_MS } from "../support/agents";
import { median, report } from "../support/bench";
import { findOnPath } from "../support/machine";
import { freshDatabase, serve } from "../support/server";

const BETS = [100_000, 1_000_000];
/** Under the top agent: 10,000 members in all, on six levels. */
const LEVELS = [6, 36, 216, 1_296, 8_445];
const CONTRACTED_LEVELS = 4;
const SAMPLES = 15;
const FRAMES = 200;
const dayStartMs = Math.ceil(Date.now() / DAY_MS) * DAY_MS;
const dayStart = `'${new Date(dayStartMs).toISOString()}'::timestamptz`;

async function teamOf(levels) {
  const server = await serve(await freshDatabase(), { clientDir: resolve("dist/client") });
  await server.context.jobs.stop();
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
async function playedTeam(bets) {
  const team = await teamOf(LEVELS);
  const inTeam = `'${team.top.id}' = any(ancestors || id)`;
  const tiers = `replace('${JSON.stringify(flat(1))}', ':1}', ':' || (10000 - 2000 * cardinality(ancestors)) || '}')`;
  await team.server.query(`
    insert into contracts (upline_id, downline_id, kind, period, single_bet, status, tiers, created_at, starts_at)
    select upline_id, id, kind, period, cap, 'accepted', ${tiers}::jsonb, now(), ${dayStart}
    from members, (values ('realtime', 'realtime', null), ('hourly', 'hourly', null),
      ('daily', 'daily', 40000), ('dividend', 'daily', null)) k (kind, period, cap)
    where ${inTeam} and cardinality(ancestors) < ${CONTRACTED_LEVELS};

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

async function timed(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

function ratioOf(name, [few, many]) {
  report(`${name}: ${few.toFixed(0)} ms and ${many.toFixed(0)} ms, ${(many / few).toFixed(2)}×`);
  return many / few;
}

describe.runIf(inject("postgresUrl"))("10,000 members, with ten times the bets", () => {
  const teams = [];
  beforeAll(async () => {
    for (const bets of BETS) teams.push(await playedTeam(bets));
  }, 600_000);
  afterAll(() => Promise.all(teams.map(({ server }) => server.stop())));

  it.each(["live", "days?preset=last7Days", "tree"])(
    "take at most twice as long to show in team/%s",
    async (path) => {
      const timings = teams.map(() => []);
      // In turns, so that a busy moment of the machine falls on both alike.
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [index, { top }] of teams.entries())
          timings[index].push(await timed(() => top.get(`/wps/v2/team/${path}`)));
      }
      expect(ratioOf(`team/${path}`, timings.map(median))).toBeLessThanOrEqual(2);
    },
  );

  it("take at most twelve times as long to settle", { timeout: 600_000 }, async () => {
    const [writing, paying] = [[], []];
    for (const { server, top, setClock } of teams) {
      setClock(dayStartMs + DAY_MS);
      writing.push(await timed(() => settlePeriods(server.context)));
      paying.push(await timed(() => payStatements(server.context)));

      const [{ payments, salary, staked }] = await server.query(`
        select count(*) as payments, sum(amount) filter (where kind = 'hourly')::bigint as salary,
          (select sum(stake)::bigint from rounds where member_id <> '${top.id}') as staked
        from statements where paid_at is not null`);
      expect(salary).toBe(staked / 100);
      report(`${payments} payments`);
    }
    expect(ratioOf("writing statements", writing)).toBeLessThanOrEqual(12);
    const whole = writing.map((ms, index) => ms + paying[index]);
    expect(ratioOf("writing and paying", whole)).toBeLessThanOrEqual(12);
  });
});

it.runIf(inject("postgresUrl"))("scrolls a tree of 10,000 open rows smoothly", async () => {
  execFileSync("npm", ["run", "build"], { env: { ...process.env, NODE_ENV: "production" } });
  const { server, top } = await teamOf([10_000]);
  await server.query("analyze");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? findOnPath("chromium"),
  });
  onTestFinished(() => browser.close().then(() => server.stop()));
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${server.url}/agentHome/agentDownlines?token=${top.token}`);
  await page.getByText("l0m00001").waitFor();

  const tree = page.getByRole("table", { name: "Tree" });
  // The page's own CPU time, which a busy machine and drawing in software leave alone.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1_000;
  };
  const beforeMs = await busyMs();
  await tree.evaluate(async (scroller, frames) => {
    for (let frame = 0; frame < frames; frame++) {
      scroller.scrollTop += 44;
      await new Promise(requestAnimationFrame);
    }
  }, FRAMES);
  const frameMs = ((await busyMs()) - beforeMs) / FRAMES;

  await tree.evaluate((scroller) => (scroller.scrollTop = scroller.scrollHeight));
  await page.getByText("l0m10000").waitFor();
  const drawn = await tree.getByRole("row").count();
  report(`tree: ${drawn} rows drawn, ${frameMs.toFixed(1)} ms of CPU for each frame of scrolling`);
  expect(drawn).toBeLessThan(40);
  expect(frameMs).toBeLessThan(1_000 / 60);
});
