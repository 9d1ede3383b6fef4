import { expect, it, onTestFinished } from "vitest";
import { countPlay } from "../../src/server/modules/play/rounds/play-totals";
import { agentsOf, flat, PERIOD_MS } from "../support/agents";
import { range, serve, withServer } from "../support/server";

const server = withServer();
const { agent, player, sign, nextPeriod } = agentsOf(server);

async function team(players) {
  const top = await agent();
  await sign(null, top, "realtime", flat(10_000));
  const members = await Promise.all(range(1, players).map(() => player(top)));
  await nextPeriod();
  return { top, members };
}

it("waits for a round that began in the closing period and has yet to commit", async () => {
  const { top, members } = await team(1);
  let settling;
  await server.context.transact(async (tx) => {
    await countPlay(tx, members[0].id, { stake: 500_00 });
    settling = server.advance(PERIOD_MS);
    await expect
      .poll(() =>
        server.query(`select 1 from pg_locks where locktype = 'advisory' and not granted
          and database = (select oid from pg_database where datname = current_database())`),
      )
      .toHaveLength(1);
  });
  await settling;
  expect(await top.balance()).toBe(5_00);
});

it("pays for every bet once while two nodes take bets and settle", async () => {
  const other = await serve(server.env);
  onTestFinished(() => other.stop());
  const { top, members } = await team(4);

  let staked = 0;
  let isSettling = true;
  const betting = members.map(async (member, index) => {
    const { gameToken } = await member.play();
    const node = index % 2 ? server : other;
    for (let round = 0; isSettling || round < 5; round++) {
      for (const [action, amount] of [
        ["bet", 1_00],
        ["win", 0],
      ]) {
        const ids = { roundId: `${round}`, transactionId: `${action}${index}-${round}` };
        await node.must(node.hook(`vendors/sandbox/${action}`, { gameToken, ...ids, amount }));
      }
      staked += 1_00;
    }
  });
  for (const turn of range(1, 12)) {
    const [first, second] = turn % 2 ? [server, other] : [other, server];
    await Promise.all([first.advance(PERIOD_MS), second.advance(0), second.advance(0)]);
  }
  isSettling = false;
  await Promise.all(betting);
  await server.advance(2 * PERIOD_MS);

  expect(await top.balance()).toBe(staked / 100);
  const { content } = await top.get("/wps/v2/statements");
  expect(content.length).toBeGreaterThan(1);
  for (const { id, validBet } of content)
    expect((await top.get(`/wps/v2/statements/${id}/bets`)).totals.counted).toBe(validBet);
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});
