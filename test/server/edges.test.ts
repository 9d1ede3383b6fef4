import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, it } from "vitest";
import { agentsOf, DAY_MS, flat } from "../support/agents";
import { withServer } from "../support/server";

const server = withServer();
const { agent, player, offer, answer, sign, stake, nextPeriod } = agentsOf(server);

const setEdge = (ppm) =>
  server.query(
    `update games set return_ppm = ${ppm === null ? null : 1e6 - ppm} where node_id = '1001'`,
  );
const nextDay = () => nextPeriod(DAY_MS);
const DAILY = { period: "daily" };

async function statementOf(member, kind) {
  const { content } = await member.get(`/wps/v2/statements?kind=${kind}`);
  return member.get(`/wps/v2/statements/${content[0].id}`);
}

beforeEach(async () => {
  const none = { vipRanks: [], rebateRatePpm: 0, cashbackRatePpm: 0, cashbackPeriod: "daily" };
  await server.settings({ ...none, timeZone: "UTC" });
  await setEdge(30_000);
});

it.each([
  [30_000, 60_00, 100_00, 0],
  [7_500, 30_00, 50_00, 8_000_00],
  [0, 0, 0, 16_000_00],
  [null, 39_99, 66_67, 5_333_35],
])(
  "pays the manual's example on an edge of %s ppm as %i and %i",
  async (edge, toB, toA, thinBet) => {
    await setEdge(edge);
    const a = await agent();
    const b = await agent(a, { balance: 1_000_00 });
    await sign(null, a, "realtime", flat(10_000));
    await sign(a, b, "realtime", flat(6_000));
    await nextPeriod();
    await stake(await player(b), 10_000_00);
    await stake(await player(a), 5_000_00);
    await stake(b, 1_000_00);
    await nextPeriod();

    expect([await b.balance(), await a.balance()]).toEqual([toB, toA]);
    const { id, validBet, ...statement } = await statementOf(a, "realtime");
    expect([statement.thinBet, validBet]).toEqual([thinBet, 16_000_00 - thinBet]);
    expect((await a.get(`/wps/v2/statements/${id}/bets`)).totals.counted).toBe(validBet);
  },
);

describe("the cap on salaries", () => {
  it("is for all of an agent's together, offered or held", async () => {
    const top = await agent();
    await sign(null, top, "daily", flat(12_000));
    await server.must(offer(null, top, "hourly", [{ profitRatePpm: 5_000, lossRatePpm: 0 }]));
    expect((await offer(null, top, "realtime", flat(3_001))).errorCode).toBe("rate_above_cap");
    await server.must(offer(null, top, "realtime", flat(3_000)));
  });

  it("starts a new salary only once the one that made room for it has finished", async () => {
    const top = await agent();
    const daily = await sign(null, top, "daily", flat(20_000));
    await nextDay();
    await server.must(answer(top, "daily", daily, "terminate"));
    await sign(null, top, "realtime", flat(20_000));
    const [{ startsAt }, { endsAt }] = (await top.get("/wps/v2/contracts?side=own")).content;
    expect(startsAt).toBe(endsAt);
  });
});

describe("a dividend", () => {
  async function team() {
    const top = await agent(undefined, { balance: 10_000_00 });
    await sign(null, top, "dividend", flat(500_000), DAILY);
    return { top, member: await player(top) };
  }

  it("is of the net loss less the salaries, those still accruing too", async () => {
    const { top, member } = await team();
    await sign(null, top, "realtime", flat(10_000));
    await sign(null, top, "daily", flat(10_000));
    await nextDay();
    await stake(member, 10_000_00, 9_700_00);
    await nextPeriod();
    const figures = { salaries: 200_00, hedged: 0, netLoss: 100_00, amount: 50_00 };
    expect((await top.get("/wps/v2/salary/accrued?kind=dividend")).accrual).toMatchObject(figures);
    await nextDay();
    expect(await statementOf(top, "dividend")).toMatchObject(figures);
  });

  it("is of the edge alone where the agent held the winning side", async () => {
    const { top, member } = await team();
    await nextDay();
    await stake(member, 5_000_00, 0);
    await stake(top, 5_000_00, 9_700_00);
    await nextDay();
    expect(await statementOf(top, "dividend")).toMatchObject({ hedged: 4_700_00, amount: 150_00 });
  });

  it("is of a whole loss that came before a round which is still open", async () => {
    const { top, member } = await team();
    await nextDay();
    await stake(member, 5_000_00, 0);
    await server.advance(60_000);
    await server.must((await member.play()).vendor("bet", randomUUID(), { amount: 1_00 }));
    await nextDay();
    expect(await statementOf(top, "dividend")).toMatchObject({ hedged: 0, amount: 2_500_00 });
  });
});

it("gives cash back on a real loss in full, and on a team's hedge only out of the edge", async () => {
  await server.settings({ cashbackRatePpm: 90_000 });
  const top = await agent();
  const [loser, winner] = [await player(top), await player(top)];
  const cashback = () => loser.get("/wps/v2/cashback");
  await nextDay();
  await stake(loser, 9_000_00, 0);
  expect(await cashback()).toMatchObject({ amount: 810_00, hedged: 0 });

  await stake(winner, 1_000_00, 9_700_00);
  expect(await cashback()).toMatchObject({ amount: 250_00, hedged: 560_00 });
  await nextDay();
  expect((await loser.get("/wps/v2/rewards")).waiting).toMatchObject([{ amount: 250_00 }]);
});

it("counts a thin-edged stake in proportion for rebate and rank", async () => {
  await server.settings({ rebateRatePpm: 15_000 });
  await setEdge(10_000);
  const member = await server.member({ balance: 1_000_00 });
  await stake(member, 1_000_00);
  expect(await member.get("/wps/v2/rebate")).toMatchObject({
    amount: 7_50,
    days: [{ validBet: 500_00, thinBet: 500_00 }],
  });
  expect((await member.get("/wps/v2/vip")).validBet).toBe(500_00);
});
