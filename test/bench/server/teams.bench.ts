import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { payStatements } from "../../../src/server/modules/agents/payments";
import { traceEarnings } from "../../../src/server/modules/agents/insights/tracing";
import { settlePeriods } from "../../../src/server/modules/agents/settlement";
import { compare, inTurns, report, timed } from "../../support/bench";
import { openPage } from "./open-page";
import { DAY_END_MS, expectSettled, playedTeam, teamOf } from "./played-team";

const SAMPLES = 15;
const FRAMES = 200;

describe("10,000 members, with 1,000,000 bets against 100,000", () => {
  const teams = {};
  beforeAll(async () => {
    teams.baseline = await playedTeam(100_000);
    teams.ours = await playedTeam(1_000_000);
  }, 600_000);
  afterAll(() => Promise.all(Object.values(teams).map(({ server }) => server.stop())));

  const timeBoth = (repeats, work) =>
    inTurns(repeats, {
      ours: () => timed(() => work(teams.ours)),
      baseline: () => timed(() => work(teams.baseline)),
    });

  it.each(["live", "days?preset=last7Days", "tree"])("are shown in team/%s", async (path) => {
    const timings = await timeBoth(SAMPLES, ({ top }) => top.get(`/wps/v2/team/${path}`));
    compare(`team/${path}`, { ...timings, unit: "ms", atMost: 2 });
  });

  it("are settled", async () => {
    for (const { setClock } of Object.values(teams)) setClock(DAY_END_MS);
    const writing = await timeBoth(1, ({ server }) => settlePeriods(server.context));
    const paying = await timeBoth(1, ({ server }) => payStatements(server.context));
    await expectSettled(teams.baseline);
    const statements = await expectSettled(teams.ours);
    compare(`Writing ${statements} statements`, { ...writing, unit: "ms", atMost: 12 });
    compare("Paying them", { ...paying, unit: "ms", atMost: 12 });
    expect.soft(paying.ours[0], "Paying them").toBeLessThanOrEqual(2_000);
    const tracing = await timeBoth(1, ({ server }) => traceEarnings(server.context));
    compare("Tracing them to branches", { ...tracing, unit: "ms", atMost: 12 });
  });
});

it("scrolls a tree of 10,000 open rows smoothly", async () => {
  const { server, top } = await teamOf([10_000]);
  await server.query("analyze");
  onTestFinished(() => server.stop());
  const page = await openPage(`${server.url}/agentHome/agentDownlines?token=${top.token}`);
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
