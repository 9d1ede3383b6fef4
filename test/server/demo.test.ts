import { expect, it } from "vitest";
import { salaryRateOf, topRateOf } from "../../src/protocol/agents/contract-rules";
import { PRIZE_PPM, rewardRateOf } from "../../src/protocol/agents/edge-rules";
import { SECRETS } from "../support/api";
import { customer } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer({ DEMO_ACTIVITY: "on" });
const enter = (username) => server.send("POST", "/sandbox/demo/login", { body: { username } });

it("offers four accounts that sign in by one call or by their password, and no secret", async () => {
  const { value: demo } = await server.send("GET", "/sandbox/demo");
  const found = {};
  for (const { username, kind } of demo.accounts) {
    const { token } = (await enter(username)).value;
    const { role, vipRank } = (await server.send("GET", "/wps/member/info", { token })).value;
    const login = await server.send("POST", "/wps/session/login", {
      body: { username, password: demo.password },
    });
    found[kind] = [role, vipRank > 0, login.success];
  }

  expect(found).toEqual({
    player: ["member", false, true],
    vip: ["member", true, true],
    topAgent: ["agent", false, true],
    subAgent: ["agent", false, true],
  });
  expect(Object.values(SECRETS).filter((secret) => JSON.stringify(demo).includes(secret))).toEqual(
    [],
  );
});

it("has contracts, rates and prizes that fit in full within its thinnest edge", async () => {
  const read = (path) => server.must(server.ops("GET", `/ops/${path}`));
  const settings = { ...(await read("settings")), betPerPoint: 50_00 };
  const contracts = (await read("contracts?state=open")).content;
  const salaries = salaryRateOf(contracts);
  const dividend = topRateOf(contracts.find(({ kind }) => kind === "dividend").tiers) / 1e6;
  const edge = Math.min(...(await read("edges")).edges.map(({ edgePpm }) => edgePpm));
  expect(salaries).toBeLessThanOrEqual(settings.maxSalaryRatePpm);
  expect(rewardRateOf(settings)).toBeLessThanOrEqual((edge - salaries) * (1 - dividend));

  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const worthPpm = ({ form, amount }) =>
    form === "cash"
      ? amount * 1e6
      : sum(settings.ticketOdds[form].map((one) => one.amount * one.chancePpm));
  const ranks = settings.vipRanks.map(
    ({ minValidBet }, at, all) =>
      (sum(all.slice(0, at + 1).map(({ bonus }) => bonus)) * 1e6) / minValidBet,
  );
  const missions = (await read("missions")).content.map(
    ({ prize, goal, minStake }) => worthPpm(prize) / (goal.amount ?? goal.count * minStake),
  );
  const offers = (await read("promotions")).content.flatMap(({ offer }) =>
    offer.validBet ? worthPpm(offer.prize) / offer.validBet : [],
  );
  expect(sum([Math.max(...ranks), ...missions, ...offers])).toBeLessThanOrEqual(PRIZE_PPM);
});

it("signs in as no other account by one call", async () => {
  const { username } = await server.member();
  expect([(await enter(username)).status, (await enter("luckyheron")).status]).toEqual([404, 404]);
});

it("fills the winner board with simulated bets that the ledger accounts for", async () => {
  const board = async () => (await server.send("GET", "/wps/relay/GCSGAME_getRankList")).value.list;
  await expect.poll(async () => (await board()).length).toBeGreaterThanOrEqual(4);

  const shown = (await board()).map(({ winAmount }) => winAmount);
  const paid = await server.query("select amount from transfers where reason = 'win'");
  expect(paid.map(({ amount }) => amount)).toEqual(expect.arrayContaining(shown));
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

it("gives the top agent a team of three levels, a week of history and a paid contract of each kind", async () => {
  const getAs = async (username, path) => {
    const { token } = (await enter(username)).value;
    return server.must(server.send("GET", path, { token }));
  };
  const [{ levels }] = await server.query(
    "select max(cardinality(ancestors)) as levels from members",
  );
  const { totals } = await getAs("demoagent", "/wps/v2/statements");

  expect([levels, (await getAs("demoagent", "/wps/v2/team/live")).size]).toEqual([3, 497]);
  expect((await getAs("demoagent", "/wps/v2/team/days")).totalRows).toBeGreaterThanOrEqual(7);
  expect(Object.keys(totals).filter((kind) => totals[kind] === 0)).toEqual([]);
  expect(await getAs("demosubagent", "/wps/member/info/funds/consolidated")).toMatchObject({
    contracthoursalreq: expect.any(String),
  });
});

it("approves and pays a withdrawal by itself", async () => {
  const member = await customer(server, { balance: 500_00 });
  const order = await server.must(member.withdraw(100_00));
  async function stepsLater() {
    await server.advance(3_000);
    return (await member.withdrawal(order)).steps.map(({ kind, amount }) => [kind, amount]);
  }
  await expect
    .poll(stepsLater, { interval: 300 })
    .toEqual(["requested", "approved", "paid"].map((kind) => [kind, 100_00]));
});
