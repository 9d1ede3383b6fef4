import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { agentsOf, DAY_MS, flat } from "../support/agents";
import { decide, HOUR_MS } from "../support/cashier";
import { addMission } from "../support/mall";
import { cash, earner, give } from "../support/rewards";
import { withServer } from "../support/server";

const server = withServer();
const agents = agentsOf(server);
afterAll(async () => expect((await server.audit()).problems).toEqual([]));

const OPEN = { closesRound: false };
const LATE = { resettles: true };

/** A member at a game. Each step gives the balance or the refusal, and ids are made unique here. */
async function seated({ bonus = 0, ...fields } = {}) {
  const member = await earner(server, { balance: 100_00, ...fields });
  const bonusId = bonus && (await give(server, member, cash(bonus), { wageringTimes: 10 }));
  if (bonus) await server.must(member.claim(bonusId));
  const game = await member.play();
  const idOf = (name) => name && `${member.id}:${name}`;
  async function step(action, name, { round = "round", of, ...rest }) {
    const ids = { transactionId: idOf(name), betTransactionId: idOf(of) };
    const reply = await game.vendor(action, round, { ...ids, ...rest });
    return reply.value?.balance ?? reply.errorCode;
  }
  return {
    ...member,
    bonusId,
    bet: (name, amount, more) => step("bet", name, { amount, ...more }),
    win: (name, amount, more) => step("win", name, { amount, ...more }),
    undo: (of, more) => step("rollback", `undo ${of}`, { of, ...more }),
    close: (round) => step("close", "", { round }),
    bets: async () => (await member.record("bets")).content,
    async money() {
      const { balance, bonus } = await member.wallet();
      return { cash: balance - bonus, bonus };
    },
    async counted() {
      const [totals] = await server.query(`select coalesce(sum(stake), 0)::int as stake,
        coalesce(sum(payout), 0)::int as payout from member_days where member_id = '${member.id}'`);
      return totals;
    },
  };
}

const queued = async (path, { id }) =>
  (await server.must(server.ops("GET", `/ops/${path}?pageSize=100`))).content.filter(
    ({ memberId }) => memberId === id,
  );

describe("a round of many steps", () => {
  it("takes bets and wins until it is closed, and counts once, at its close", async () => {
    const player = await seated();
    expect([
      await player.bet("b1", 10_00),
      await player.win("w1", 30_00, OPEN),
      await player.bet("b2", 5_00),
      await player.win("w2", 1_00, OPEN),
    ]).toEqual([90_00, 120_00, 115_00, 116_00]);
    expect(await player.bets()).toMatchObject([{ status: "open", stake: 15_00, payout: 31_00 }]);
    expect(await player.counted()).toEqual({ stake: 0, payout: 0 });

    expect([await player.close(), await player.close(), await player.close("other")]).toEqual([
      116_00,
      116_00,
      "round_not_found",
    ]);
    expect(await player.bets()).toMatchObject([{ status: "won", net: 16_00 }]);
    expect(await player.counted()).toEqual({ stake: 15_00, payout: 31_00 });
    expect([await player.bet("b3", 1), await player.win("w3", 1)]).toEqual(
      Array(2).fill("round_settled"),
    );
  });

  it("pays one hand while another is cancelled, and never the cancelled one", async () => {
    const player = await seated();
    await player.bet("left", 10_00);
    await player.bet("right", 20_00);
    expect([
      await player.win("w1", 20_00, { of: "left", ...OPEN }),
      await player.undo("right"),
      await player.win("w2", 40_00, { of: "right" }),
      await player.win("w3", 40_00, { of: "unknown" }),
      await player.undo("early"),
      await player.win("early", 40_00),
      await player.close(),
    ]).toEqual([
      90_00,
      110_00,
      "round_not_found",
      "round_not_found",
      110_00,
      "bet_rolled_back",
      110_00,
    ]);
    expect(await player.counted()).toEqual({ stake: 10_00, payout: 20_00 });
  });

  it("pays free rounds and prizes, which are no valid bet", async () => {
    const player = await seated();
    await player.limit("wager", 1);
    const free = { stakeless: "free", round: "free" };
    expect([
      await player.bet("zero", 0),
      await player.bet("f", 50_00, free),
      await player.win("fw", 7_00, { round: "free" }),
      await player.win("p", 3_00, { stakeless: "prize", round: "free" }),
      await player.win("none", 3_00, { round: "unknown" }),
    ]).toEqual(["invalid_request", 100_00, 107_00, 110_00, "round_not_found"]);
    expect(await player.bets()).toMatchObject([
      { stakeless: "prize", status: "won", stake: 0, payout: 3_00 },
      { stakeless: "free", status: "won", stake: 0, payout: 7_00 },
    ]);
    expect(await player.counted()).toEqual({ stake: 0, payout: 10_00 });
    expect(await player.undo("p", { round: "free", ...LATE })).toBe(107_00);
  });

  it("starts no free round in a time-out, but finishes one that is under way", async () => {
    const player = await seated();
    await player.bet("b", 10_00);
    await player.exclude(1);
    expect([
      await player.bet("f1", 0, { stakeless: "free", round: "new" }),
      await player.bet("f2", 0, { stakeless: "feature" }),
      await player.win("w", 5_00),
    ]).toEqual(["excluded", 90_00, 95_00]);
  });

  it("gives no room under a loss limit for what a long round won before the period", async () => {
    const player = await seated();
    await player.bet("b1", 1_00);
    await player.win("w1", 1_000_00, OPEN);
    await server.advance(25 * HOUR_MS);
    await player.limit("loss", 50_00);
    expect([await player.bet("b2", 40_00), await player.bet("b3", 40_00)]).toEqual([
      1_059_00,
      "loss_limit",
    ]);
  });
});

describe("bonus money", () => {
  it("is not thinned out by cash that the round has already given back", async () => {
    const player = await seated({ bonus: 100_00 });
    await player.bet("cash", 100_00);
    await player.win("lost", 0, OPEN);
    await player.bet("bonus", 100_00);
    await player.win("w", 200_00);
    expect(await player.money()).toEqual({ cash: 0, bonus: 200_00 });
  });

  it.each([
    ["cash", { cash: 100_00, bonus: 400_00 }],
    ["bonus", { cash: 400_00, bonus: 100_00 }],
  ])("is split anew when the %s hand is cancelled after a win", async (hand, money) => {
    const player = await seated({ bonus: 100_00 });
    await player.bet("cash", 100_00);
    await player.bet("bonus", 100_00);
    await player.win("w", 400_00, OPEN);
    expect(await player.money()).toEqual({ cash: 200_00, bonus: 200_00 });
    await player.undo(hand);
    expect(await player.money()).toEqual(money);
  });

  it("wins bonus money through a feature that it earned, though it had been played away", async () => {
    const player = await seated({ balance: 0, bonus: 10_00 });
    await player.bet("b", 10_00);
    await player.win("w", 0);
    await player.bet("f", 0, { stakeless: "feature", round: "feature" });
    await player.win("fw", 50_00, { round: "feature" });
    await player.win("gift", 1_00, { stakeless: "free", round: "awarded" });
    expect(await player.money()).toEqual({ cash: 1_00, bonus: 50_00 });
  });

  it("is not wagered by a bet that is given back, and is never owed", async () => {
    const player = await seated({ balance: 0, bonus: 10_00 });
    const wagered = async () =>
      (await server.query(`select wagered::int from bonuses where id = '${player.bonusId}'`))[0];
    await player.bet("b", 10_00);
    await player.win("w", 30_00);
    await player.bet("next", 25_00, { round: "next" });
    expect(await wagered()).toEqual({ wagered: 10_00 });
    expect([await player.undo("w", LATE), await player.undo("b", LATE)]).toEqual([0, 10_00]);
    expect([await wagered(), await queued("debts", player)]).toEqual([{ wagered: 0 }, []]);
  });
});

describe("a resettlement", () => {
  it("makes a debt of what the wallet cannot give back, which stops all that takes money out", async () => {
    const upline = await agents.agent();
    const player = await seated({ uplineId: upline.id });
    await player.bet("b", 100_00);
    await player.win("w", 500_00);
    const withdrawal = await server.must(player.withdraw(300_00));
    expect([await player.undo("w"), await player.undo("w", LATE)]).toEqual(["round_settled", 0]);
    await player.adjust(200_00);

    const refusals = [
      player.withdraw(100_00),
      player.sendUp(1),
      decide(server, withdrawal, "approve"),
    ];
    for (const reply of await Promise.all(refusals)) expect(reply.errorCode).toBe("debt_open");
    await server.advance(0);
    expect((await player.get("/wps/v2/messages")).content[0].content).toContain("₱300.00 short");

    const [debt] = await queued("debts", player);
    expect(debt).toMatchObject({ cause: "winReturn", owed: 300_00, cash: 200_00 });
    const act = (action) => server.ops("POST", `/ops/debts/${debt.id}/${action}`, { reason: "Ok" });
    expect([(await act("collect")).value.owed, await player.balance()]).toEqual([100_00, 0]);
    await server.must(act("forgive"));
    expect((await decide(server, withdrawal, "approve")).success).toBe(true);
    expect((await player.record("profit")).totals).toMatchObject({ stakes: 100_00, wins: 0 });
  });

  it("takes from every wallet, and pays its own debt out of the corrected win", async () => {
    await server.settings({ isSingle: false });
    const player = await seated();
    const [{ vendor }] = await server.query("select vendor from games where node_id = '1001'");
    await server.must(player.move(vendor, "in", 100_00));
    await player.bet("b", 100_00);
    await player.win("w1", 500_00);
    await server.must(player.move(vendor, "out", 400_00));
    await player.adjust(-150_00);
    await player.undo("w1", LATE);
    expect(await queued("debts", player)).toMatchObject([{ owed: 150_00, cash: 0 }]);
    expect(await player.win("w2", 200_00, LATE)).toBe(50_00);
    expect(await queued("debts", player)).toEqual([]);
    await server.settings({ isSingle: true });
  });

  it("takes a salary back over the next periods, no more than a capped stake earned", async () => {
    const agent = await agents.agent();
    await agents.sign(null, agent, "realtime", flat(10_000), { singleBet: 1_000_00 });
    const player = await seated({ uplineId: agent.id, balance: 10_000_00 });
    async function period(play) {
      await play();
      await agents.nextPeriod();
      return agent.balance();
    }
    await agents.nextPeriod();
    expect([
      await period(async () => [await player.bet("b", 5_000_00), await player.win("w", 0)]),
      await period(() => player.undo("b", LATE)),
      await period(() => player.stake(400_00)),
      await period(() => player.stake(900_00)),
    ]).toEqual([10_00, 10_00, 10_00, 13_00]);

    const { content } = await agent.get("/wps/v2/statements?order=asc");
    expect(content.map(({ validBet }) => validBet)).toEqual([1_000_00, -1_000_00, -600_00, 300_00]);
    for (const [index, counted] of [1_000_00, -1_000_00].entries())
      expect((await agent.get(`/wps/v2/statements/${content[index].id}/bets`)).totals).toEqual({
        counted,
      });
  });

  it("makes later play earn back the rebate, points and progress of a stake that was given back", async () => {
    await server.settings({ betPerPoint: 10_00, rebateRatePpm: 5_000, minRebate: 1, vipRanks: [] });
    await addMission(server, { period: "weekly", goal: { metric: "validBet", amount: 9_000_00 } });
    const player = await seated({ balance: 1_000_00 });
    async function earned() {
      await server.advance(0);
      const [{ points }] = await server.query(
        `select balance_of('${player.id}', 'points') as points`,
      );
      return [points, (await player.get("/wps/v2/rebate")).amount];
    }
    await player.bet("b", 1_000_00);
    await player.win("w", 0);
    expect(await earned()).toEqual([100, 5_00]);
    await server.must(player.post("rebate", {}));
    await server.advance(DAY_MS);
    await player.undo("b", LATE);
    await player.stake(600_00);
    expect(await earned()).toEqual([100, 0]);
    await player.stake(600_00);
    expect(await earned()).toEqual([120, 1_00]);
    expect(
      await server.query(
        `select sum(progress)::int from mission_progress where member_id = '${player.id}'`,
      ),
    ).toEqual([{ sum: 1_200_00 }]);
    await server.stopCounting();
  });
});

it("queues a round that is left open, for the operator to close or refund", async () => {
  const player = await seated();
  await player.bet("a1", 10_00, { round: "a" });
  await player.bet("a2", 5_00, { round: "a" });
  await player.bet("b1", 20_00, { round: "b" });
  await player.win("b2", 1_00, { round: "b", ...OPEN });
  const end = async ({ id }, how) =>
    (await server.ops("POST", `/ops/rounds/${id}/${how}`, { reason: "Asked" })).errorCode;
  expect(await end((await player.bets())[0], "close")).toBe("round_not_stuck");

  await server.advance(DAY_MS);
  const [a, b] = await queued("rounds/stuck", player);
  expect([await end(b, "refund"), await end(b, "close"), await end(a, "refund")]).toEqual([
    "round_has_won",
    undefined,
    undefined,
  ]);
  expect([
    await queued("rounds/stuck", player),
    await player.undo("a1", { round: "a" }),
    await player.win("b3", 9_00, { round: "b" }),
  ]).toEqual([[], 81_00, 90_00]);
  expect(await player.counted()).toEqual({ stake: 20_00, payout: 10_00 });
});

it("turns no bonus money into cash, and keeps every total right, in any order of steps", async () => {
  const step = fc.record({
    name: fc.constantFrom("bet", "bet", "bet", "win", "win", "undo", "undo", "close", "feature"),
    round: fc.constantFrom("a", "b", "c"),
    amount: fc.integer({ min: 1, max: 40_00 }),
    which: fc.nat(),
  });

  async function play(balance, steps) {
    const player = await seated({ balance, bonus: 100_00 });
    const standing = [];
    for (const { name, round, amount, which } of steps) {
      const id = randomUUID();
      const keep = (outcome, change) =>
        typeof outcome === "number" && standing.push({ id, round, change });
      if (name === "bet") keep(await player.bet(id, amount, { round }), -amount);
      if (name === "win") keep(await player.win(id, amount, { round, ...OPEN, ...LATE }), amount);
      if (name === "feature") await player.bet(id, 0, { round, stakeless: "feature" });
      if (name === "close") await player.close(round);
      // A provider cancels no round's last bet and leaves its wins.
      const undone = name === "undo" && standing[which % standing.length];
      const bets = standing.filter((one) => one.round === undone?.round && one.change < 0);
      if (!undone || (undone.change < 0 && bets.length === 1)) continue;
      expect(await player.undo(undone.id, { round: undone.round, ...LATE })).toBeTypeOf("number");
      standing.splice(standing.indexOf(undone), 1);
    }
    for (const round of ["a", "b", "c"]) await player.close(round);

    const { totals } = await player.record("bets");
    expect(totals.net).toBe(standing.reduce((sum, { change }) => sum + change, 0));
    const owed = (await queued("debts", player)).reduce((sum, debt) => sum + debt.owed, 0);
    const { stake, payout } = await player.counted();
    expect((await player.money()).cash - owed).toBe(balance + payout - stake);
    if (balance === 0) {
      const [{ won }] =
        await server.query(`select coalesce(sum(payout - bonus_payout), 0)::int as won
        from rounds where member_id = '${player.id}' and stakeless is null and stake = bonus_stake`);
      expect(won).toBe(0);
    }
  }
  const steps = fc.noBias(fc.array(step, { minLength: 25, maxLength: 30 }));
  await fc.assert(fc.asyncProperty(fc.constantFrom(0, 0, 30_00, 60_00), steps, play), {
    seed: 20,
    numRuns: 10,
    endOnFailure: true,
  });
});
