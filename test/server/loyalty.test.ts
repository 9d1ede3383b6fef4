import fc from "fast-check";
import { afterEach, beforeAll, expect, it } from "vitest";
import { DAY_MS, HOUR_MS } from "../support/cashier";
import { earner } from "../support/rewards";
import { withServer } from "../support/server";

const server = withServer();
afterEach(async () => expect(await server.audit()).toEqual({ balanced: true, problems: [] }));

const BASE = { rebateRatePpm: 3_333, cashbackRatePpm: 50_001 };
const RANKS = [
  { minValidBet: 1_000_00, bonus: 10_00, rebateRatePpm: 5_001, cashbackRatePpm: 70_007 },
  { minValidBet: 2_500_00, bonus: 0, rebateRatePpm: 7_777, cashbackRatePpm: 90_009 },
  { minValidBet: 4_000_00, bonus: 40_00, rebateRatePpm: 9_999, cashbackRatePpm: 123_456 },
];
const RULES = { rebateDays: 2, minRebate: 1_00, cashbackPeriod: "daily", maxCashback: 60_00 };
const vipRanks = RANKS.map((rank, index) => ({
  ...rank,
  texts: { EN: { title: `Rank ${index + 1}` } },
}));

/** To one in the morning in Manila, so that no test straddles a midnight. */
async function toNextDay() {
  const localMs = Date.parse((await server.advance(1)).now) + 8 * HOUR_MS;
  await server.advance(DAY_MS - (localMs % DAY_MS) + HOUR_MS);
}

beforeAll(async () => {
  await server.settings({ ...BASE, ...RULES, vipRanks });
  await toNextDay();
});

const round = fc.record({
  stake: fc.integer({ min: 1, max: 900_00 }),
  times: fc.constantFrom(0, 0, 0, 1, 2),
});
const day = fc.record({ rounds: fc.array(round, { maxLength: 4 }), claims: fc.boolean() });
const histories = fc.sample(fc.array(day, { minLength: 5, maxLength: 5 }), { seed: 8, numRuns: 4 });

/** Works everything out from the bare list of bets, with none of the server's code. */
function naively(history) {
  const bets = [];
  const outcome = { rebates: [], cashbacks: [] };
  const sum = (list, figure) => list.reduce((total, bet) => total + figure(bet), 0);
  const reached = () => RANKS.filter((rank) => rank.minValidBet <= sum(bets, (bet) => bet.stake));

  history.forEach(({ rounds, claims }, today) => {
    bets.push(...rounds.map((bet) => ({ ...bet, day: today })));
    const rates = reached().at(-1) ?? BASE;

    const open = bets.filter((bet) => !bet.rebated && bet.day > today - RULES.rebateDays);
    const due = Math.floor((sum(open, (bet) => bet.stake) * rates.rebateRatePpm) / 1e6);
    const rebate = claims && due >= RULES.minRebate ? due : 0;
    if (rebate) for (const bet of open) bet.rebated = true;
    if (rebate) outcome.rebates.push(rebate);

    const loss = sum(rounds, (bet) => bet.stake - bet.stake * bet.times) - rebate;
    const cashback = Math.min(Math.floor((loss * rates.cashbackRatePpm) / 1e6), RULES.maxCashback);
    if (cashback > 0) outcome.cashbacks.push(cashback);
  });
  const bonuses = reached().flatMap(({ bonus }) => (bonus ? [bonus] : []));
  return { ...outcome, rank: reached().length, bonuses };
}

it("gives the ranks, rebates and cash back that a naive calculation from the bets gives", async () => {
  const members = [];
  for (const history of histories)
    members.push({ history, ...(await earner(server, { balance: 50_000_00 })) });

  for (let today = 0; today < 5; today++) {
    for (const member of members) {
      const { rounds, claims } = member.history[today];
      for (const { stake, times } of rounds) await member.stake(stake, stake * times);
      await server.advance(1);
      if (claims) await member.post("rebate", {});
    }
    await toNextDay();
  }

  const found = [];
  for (const member of members) {
    const amounts = async (source) =>
      (await member.record("bonuses", { source, order: "asc" })).content.map((row) => row.amount);
    found.push({
      rank: (await member.info()).vipRank,
      bonuses: await amounts("vip"),
      rebates: await amounts("rebate"),
      cashbacks: await amounts("cashback"),
    });
  }
  expect(found).toEqual(histories.map(naively));
  for (const list of ["bonuses", "rebates", "cashbacks"])
    expect(found.flatMap((outcome) => outcome[list]).length).toBeGreaterThan(2);
}, 120_000);

it("shows a rank, its label and the running cash back", async () => {
  const member = await earner(server, { balance: 5_000_00 });
  await member.stake(2_500_00, 2_400_00);
  await server.advance(1);
  expect(await member.info()).toMatchObject({ vipFlag: true, vipRank: 2, vipLabelName: "Rank 2" });
  expect(await member.get("/wps/v2/vip")).toMatchObject({ rank: 2, validBet: 2_500_00 });
  expect(await member.get("/wps/v2/cashback")).toMatchObject({ netLoss: 100_00, amount: 9_00 });
  expect((await member.events()).filter(({ type }) => type === "vip.changed")).toMatchObject([
    { data: { rank: 2 } },
  ]);
});

it("raises those who already qualify when a rank is lowered, and never lowers a member", async () => {
  const member = await earner(server, { balance: 500_00 });
  await member.stake(500_00);
  await server.advance(HOUR_MS);
  await server.advance(HOUR_MS);
  await server.settings({ vipRanks: vipRanks.with(0, { ...vipRanks[0], minValidBet: 500_00 }) });
  await server.advance(1);
  await server.settings({ vipRanks });
  await server.advance(1);
  expect((await member.info()).vipRank).toBe(1);
});

it("grants cash back for each period that ended while nothing ran, once", async () => {
  const member = await earner(server, { balance: 500_00 });
  await member.stake(100_00, 0);
  await server.advance(3 * DAY_MS);
  await server.query("update cashback_mark set until = until - interval '5 days'");
  await server.advance(1);
  expect((await member.waiting("cashback")).map(({ amount }) => amount)).toEqual([5_00]);
});

it("holds back an excluded member's rebate and cash back", async () => {
  const member = await earner(server, { balance: 500_00 });
  await member.stake(500_00, 0);
  await member.exclude(2);
  expect((await member.post("rebate", {})).errorCode).toBe("excluded");
  await toNextDay();
  expect((await member.record("bonuses")).content).toMatchObject([
    { source: "cashback", status: "granted" },
    { source: "rebate", status: "granted" },
  ]);
  expect([await member.waiting(), await member.badge()]).toEqual([[], 0]);
});

it("refuses a rebate below the least, and keeps its bets for later", async () => {
  const member = await earner(server, { balance: 500_00 });
  await member.stake(200_00);
  expect((await member.post("rebate", {})).errorCode).toBe("rebate_too_small");
  await member.stake(200_00);
  expect((await member.post("rebate", {})).value).toEqual({ amount: 1_33 });
});

it("closes each of the three with its module", async () => {
  const member = await earner(server, { balance: 2_000_00 });
  await server.settings({ modules: { vip: false, rebate: false, cashback: false } });
  await member.stake(2_000_00, 0);
  await toNextDay();
  for (const name of ["vip", "rebate", "cashback"])
    expect((await member.call("GET", `/wps/v2/${name}`)).errorCode).toBe("feature_off");
  expect(await member.info()).toMatchObject({ vipFlag: false, vipRank: 0 });
  expect(await member.waiting()).toEqual([]);
});
