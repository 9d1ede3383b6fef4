import { afterAll, beforeAll, expect, it } from "vitest";
import { traceEarnings } from "../../../src/server/modules/agents/insights/tracing";
import { settlePeriods } from "../../../src/server/modules/agents/settlement";
import { DAY_MS, MINUTE_MS } from "../../support/agents";
import { compare, inTurns, median, timed } from "../../support/bench";
import { DAY_END_MS, playedTeam } from "./played-team";

const SAMPLES = 9;
const TARGET_MS = 300;
/** A smaller number makes a quick trial. */
const BETS = Number(process.env.BENCH_BETS ?? 1_000_000);

const teams = {};

/** Leaves the clock in the next day, part of the way through the hour in which the bets were made. */
async function settledTeam(bets) {
  const team = await playedTeam(bets);
  const { server, top } = team;
  team.setClock(DAY_END_MS + 50 * MINUTE_MS);
  await settlePeriods(server.context.inLane("unlimited"));
  await traceEarnings(server.context.inLane("unlimited"));
  await server.query(`
    insert into campaigns (agent_id, name, created_at) select '${top.id}', n, now() from generate_series(1, 100) n;
    update members set campaign_id = (select id from campaigns limit 1) where upline_id = '${top.id}'`);
  await server.query("vacuum analyze");
  return team;
}

beforeAll(async () => {
  teams.baseline = await settledTeam(BETS);
  teams.ours = await settledTeam(10 * BETS);
}, 3_600_000);
afterAll(() => Promise.all(Object.values(teams).map(({ server }) => server.stop())));

it.each([
  ["team/earnings?preset=last7Days", 0],
  ["team/campaigns?preset=last30Days", 0],
  ["salary/steps?preset=today", 0],
  ["salary/causes?preset=today", 0],
  ["salary/causes?preset=yesterday", 0],
  ["statements?fold=day", 0],
  // By then all 10,000 have gone quiet.
  ["team/quiet", 4],
])("answers %s for 10,000 members", async (path, laterDays) => {
  const read = (team) => async () => {
    team.setClock(DAY_END_MS + 50 * MINUTE_MS + laterDays * DAY_MS);
    return timed(async () =>
      expect((await team.top.get(`/wps/v2/${path}`)).totalRows).toBeGreaterThan(0),
    );
  };
  const timings = await inTurns(SAMPLES, {
    ours: read(teams.ours),
    baseline: read(teams.baseline),
  });
  compare(`${path}, at ten times the bets`, { ...timings, unit: "ms", atMost: 2 });
  expect.soft(median(timings.baseline), `${path}, in ms`).toBeLessThan(TARGET_MS);
});
