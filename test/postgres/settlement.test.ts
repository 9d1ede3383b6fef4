import { randomUUID } from "node:crypto";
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

  const games = await Promise.all(members.map((member) => member.play()));
  let staked = 0;
  async function playRounds({ gameToken }, index) {
    const node = index % 2 ? server : other;
    for (const roundId of range(1, 8).map(() => randomUUID())) {
      const step = (action, amount) =>
        node.hook(`vendors/sandbox/${action}`, {
          gameToken,
          roundId,
          transactionId: action + roundId,
          amount,
        });
      await node.must(step("bet", 1_00));
      await node.must(step("win", 0));
      staked += 1_00;
    }
  }
  for (const turn of range(1, 12)) {
    const [first, second] = turn % 2 ? [server, other] : [other, server];
    const settling = [first.advance(PERIOD_MS), second.advance(0), second.advance(0)];
    await Promise.all([...games.map(playRounds), ...settling]);
  }
  await server.advance(2 * PERIOD_MS);

  expect(await top.balance()).toBe(staked / 100);
  const { content } = await top.get("/wps/v2/statements");
  expect(content.length).toBeGreaterThan(1);
  for (const { id, validBet } of content)
    expect((await top.get(`/wps/v2/statements/${id}/bets`)).totals.counted).toBe(validBet);
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});
