import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { agentsOf, flat, PERIOD_MS } from "../../support/agents";
import { apiAt } from "../../support/api";
import { compare } from "../../support/bench";
import { benchDatabase, crowdOf } from "./crowd";
import { ourNode } from "./nodes";
import { atRate } from "./pace";
import { signed, vendorAt } from "./vendor";

const [TEAM, PER_SECOND, REPEATS] = [3_000, 200, 3];
/** Long enough for every member to have played. They go on past the period's end. */
const LEAD_MS = (TEAM / PER_SECOND) * 1_000 + 1_000;

it("pays the salary as its period ends, while 3,000 members play", async () => {
  const database = await benchDatabase();
  const node = await ourNode(database.env);
  const api = apiAt(node.url);
  await api.settings({ botCheck: false, betPerPoint: 100_00 });
  const { agent: newAgent, sign, nextPeriod } = agentsOf(api);
  const agent = await newAgent();
  await sign(null, agent, "realtime", flat(10_000));
  const memberIds = await crowdOf(database, TEAM, { uplineId: agent.id });
  const send = vendorAt(node.url);

  async function play(index) {
    const [gameToken, roundId] = [memberIds[index % TEAM], randomUUID()];
    await send(signed("bet", gameToken, roundId, 100_00));
    await send(signed("win", gameToken, roundId, index % 2 ? 0 : 190_00));
  }

  const delays = [];
  for (let seed = 1; seed <= REPEATS; seed++) {
    await nextPeriod();
    const { now } = await api.advance(0);
    const { seq } = await agent.snapshot();
    await api.advance(PERIOD_MS - (Date.parse(now) % PERIOD_MS) - LEAD_MS);
    await atRate({ perSecond: PER_SECOND, seed, isOver: (begun) => begun === TEAM * 1.5 }, play);

    const payment = async () =>
      (await agent.events(seq)).find(({ type }) => type === "salary.settled");
    await expect.poll(payment).toBeDefined();
    const { at, data } = await payment();
    delays.push(Date.parse(at) - Date.parse(data.periodEnd));
  }
  compare("Period's end to salary, worst", {
    ours: [Math.max(...delays)],
    baseline: [2_000],
    unit: "ms",
    atMost: 1,
  });
  expect(await api.audit()).toMatchObject({ balanced: true });
  await node.stop();
});
