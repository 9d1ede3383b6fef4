import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { agentsOf, flat } from "../../support/agents";
import { apiAt } from "../../support/api";
import { compare, inTurns, percentile } from "../../support/bench";
import { benchDatabase, crowdOf } from "./crowd";
import { ourNode } from "./nodes";
import { openPage } from "./open-page";
import { atRate } from "./pace";
import { signed, vendorAt } from "./vendor";

const [TEAM, REPEATS] = [1_000, 3];
/** At 1%, each adds 1.00 to the salary, which so counts the bets that it holds. */
const STAKE = 100_00;

/** Notes each figure that the top bar shows, at the frame that draws it. */
function watchSalary(figure) {
  const chip = figure.closest("button");
  window.shown = [];
  new MutationObserver(() => {
    const { textContent } = chip.querySelector("[data-testid]");
    const bets = Number(textContent.replace(/[^\d.]/g, ""));
    requestAnimationFrame(() => window.shown.push({ bets, atMs: Date.now() }));
  }).observe(chip, { subtree: true, childList: true, characterData: true });
}

it("shows a bet in the agent's accrued salary", async () => {
  const database = await benchDatabase();
  const node = await ourNode(database.env);
  const api = apiAt(node.url);
  await api.settings({ botCheck: false });
  const { agent: newAgent, sign, nextPeriod } = agentsOf(api);
  const agent = await newAgent();
  await sign(null, agent, "realtime", flat(10_000));
  const memberIds = await crowdOf(database, TEAM, { uplineId: agent.id });

  const page = await openPage(`${node.url}/agentHome/agentRealTimeSalary?token=${agent.token}`, {
    reducedMotion: "reduce",
  });
  const figure = page.getByTestId("salary-accrued");
  const send = vendorAt(node.url);

  async function play(index) {
    const [gameToken, roundId] = [memberIds[index % TEAM], randomUUID()];
    const placedMs = Date.now();
    await send(signed("bet", gameToken, roundId, STAKE));
    await send(signed("win", gameToken, roundId, index % 2 ? 0 : STAKE * 1.9));
    return { placedMs, settledMs: Date.now() };
  }

  await figure.evaluate(watchSalary);
  const playing = (perSecond, count) => async (round) => {
    await nextPeriod();
    await expect.poll(() => figure.textContent()).toBe("₱0.00");
    await page.evaluate(() => (window.shown = []));
    const pace = { perSecond, seed: round + 1, isOver: (begun) => begun === count };
    const rounds = (await atRate(pace, play)).sort((a, b) => a.settledMs - b.settledMs);
    await expect.poll(() => page.evaluate(() => window.shown.at(-1)?.bets)).toBe(count);

    const shown = await page.evaluate(() => window.shown);
    const delays = rounds.map(
      ({ placedMs }, index) => shown.find(({ bets }) => bets > index).atMs - placedMs,
    );
    return percentile(delays, 0.95);
  };

  await playing(200, 1_000)(0);
  const delays = await inTurns(REPEATS, { ours: playing(200, 4_000), baseline: playing(1, 40) });
  compare("Bet to salary on screen, p95", { ...delays, unit: "ms" });
  expect.soft(Math.max(...delays.ours), "The slowest run").toBeLessThanOrEqual(500);
  expect(await api.audit()).toMatchObject({ balanced: true });
  await node.stop();
});
