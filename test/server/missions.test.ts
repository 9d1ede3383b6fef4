import { afterEach, expect, it } from "vitest";
import { DAY_MS } from "../support/cashier";
import { addMission, shopper } from "../support/mall";
import { withServer } from "../support/server";

const server = withServer();
afterEach(() => server.stopCounting());

async function player(rounds = [], fields = {}) {
  const member = await shopper(server, { balance: 1_000_00, ...fields });
  const { round } = await member.play();
  async function play(more) {
    for (const [stake, payout] of more) await round(stake, payout);
    await server.advance(1);
  }
  await play(rounds);
  return {
    ...member,
    play,
    missions: () => member.relay("MCSFE_getMissionSummaryDetails"),
    board: () => member.relay("MCSFE_getMissionLeaderboard"),
    badge: async () => (await member.snapshot()).badges.missions,
  };
}

/** To just after the merchant's midnight, so that no test's rounds straddle one. */
async function nextDay({ endsAt }) {
  const { now } = await server.advance(1);
  await server.advance(Date.parse(endsAt) - Date.parse(now) + 1_000);
}

it("grants a prize once a period, which the badge counts until it is claimed", async () => {
  await addMission(server);
  const ana = await player();
  await nextDay((await ana.missions()).list[0]);
  await ana.play([[1_00, 0]]);
  expect((await ana.missions()).list).toMatchObject([{ progress: 1, reward: null }]);
  await ana.play([[1_00, 0]]);
  await ana.play([[1_00, 0]]);
  const [done] = (await ana.missions()).list;
  expect(done).toMatchObject({ progress: 3, reward: { status: "claimable" } });
  expect([await ana.badge(), await ana.balance()]).toEqual([1, 997_00]);

  await nextDay(done);
  expect(await ana.missions()).toMatchObject({
    list: [{ progress: 0, reward: null }],
    earlierPrizes: 1,
  });
  await ana.play([
    [1_00, 0],
    [1_00, 0],
  ]);
  expect(await ana.badge()).toBe(2);
  await server.must(ana.call("POST", `/wps/v2/rewards/${done.reward.id}/claim`, {}));
  expect([await ana.badge(), await ana.balance()]).toEqual([1, 1_000_00]);
  await server.advance(7 * DAY_MS);
  expect(await ana.badge()).toBe(0);
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

it("counts only the rounds that a mission asks for, and mixes no units after an edit", async () => {
  const staked = await addMission(server, {
    goal: { metric: "validBet", amount: 500_00 },
    minStake: 10_00,
  });
  await addMission(server, { goal: { metric: "wins", count: 9 }, gameType: "RNG" });
  await addMission(server, { gameType: "LIVE" });
  const ana = await player([
    [9_99, 20_00],
    [10_00, 10_00],
    [30_00, 31_00],
  ]);
  const progress = async () => (await ana.missions()).list.map((mission) => mission.progress);
  expect(await progress()).toEqual([40_00, 2, 0]);

  await staked.change({ goal: { metric: "rounds", count: 5 } });
  await ana.play([[10_00, 0]]);
  expect([await progress(), await ana.badge()]).toEqual([[1, 2, 0], 0]);
});

it("ranks by progress and then by who got there first, with masked names and no excluded member", async () => {
  await addMission(server, { goal: { metric: "validBet", amount: 500_00 } });
  const first = await player([[20_00, 0]], { username: "firstmate" });
  await player([[20_00, 0]], { username: "bosun" });
  const leader = await player([[30_00, 0]], { username: "captain" });
  expect(await first.board()).toEqual({
    players: 3,
    list: [
      { rank: 1, name: "ca***n", progress: 30_00, isOwn: false },
      { rank: 2, name: "fi***e", progress: 20_00, isOwn: true },
      { rank: 3, name: "b***n", progress: 20_00, isOwn: false },
    ],
  });

  await server.must(leader.call("POST", "/wps/v2/exclusions", { days: 1 }));
  expect([(await leader.missions()).list, (await leader.board()).list]).toEqual([[], []]);
  expect((await first.board()).list[0]).toMatchObject({ rank: 1, isOwn: true });

  await server.query(`
    with rivals as (
      insert into members (username, nickname, type, created_at)
      select 'rival' || n, 'rival', 0, now() from generate_series(1, 25) n returning id)
    insert into mission_progress select run, id, 99900, reached_at, ends_at
    from rivals, mission_progress where member_id = '${first.id}'`);
  const { list } = await first.board();
  expect([list.length, list.at(-1).rank, list.at(-1).isOwn]).toEqual([21, 26, true]);
});

it("counts nothing for a member who has become a trial account, or while the module is off", async () => {
  await addMission(server);
  await server.settings({ modules: { missions: false } });
  const ana = await player([[1_00, 0]]);
  expect((await ana.call("GET", "/wps/relay/MCSFE_getMissionLeaderboard")).errorCode).toBe(
    "feature_off",
  );
  await server.settings({ modules: { missions: true }, betPerPoint: 1 });

  await server.query(`update members set type = 4 where id = '${ana.id}'`);
  await ana.play([[1_00, 0]]);
  await server.query(`update members set type = 0 where id = '${ana.id}'`);
  expect([(await ana.missions()).list[0].progress, await ana.points()]).toEqual([0, 0]);
});
