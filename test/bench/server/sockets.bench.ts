import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { HEARTBEAT_MS } from "../../../src/protocol/live/socket";
import { compare, inTurns, timed } from "../../support/bench";
import { closeAll, connect, connectAll } from "./clients";
import { benchDatabase, creditEach, crowdOf } from "./crowd";
import { bareNode, ourNode } from "./nodes";

const REPEATS = 3;

it("holds 10,000 signed-in sockets", async () => {
  const database = await benchDatabase();
  const memberIds = await crowdOf(database, 10_000);

  const memoryOf = (start, restMs) => async () => {
    const node = await start(database.env);
    // Code that is compiled on first use is no socket's memory.
    await closeAll((await connectAll(node.url, memberIds.slice(0, 500))).values());
    const before = await node.ask("memory");
    const clients = await connectAll(node.url, memberIds);
    await sleep(restMs);
    const after = await node.ask("memory");
    expect(await node.ask("sockets")).toBe(memberIds.length);
    await closeAll(clients.values());
    await node.stop();
    return (kind) => (after[kind] - before[kind]) / memberIds.length / 1_000;
  };

  const taken = await inTurns(REPEATS, {
    ours: memoryOf(ourNode, HEARTBEAT_MS),
    baseline: memoryOf(bareNode, HEARTBEAT_MS),
  });
  for (const kind of ["retained", "resident"]) {
    const [ours, baseline] = [taken.ours, taken.baseline].map((all) => all.map((of) => of(kind)));
    compare(`Memory per socket, ${kind}`, { ours, baseline, unit: "kB", atMost: 1.5 });
  }
});

it("brings 5,000 returning clients up to date", async () => {
  const MISSED = [1_00, 2_00, 3_00];
  const database = await benchDatabase();
  const memberIds = await crowdOf(database, 5_000);
  const [node, bare] = [await ourNode(database.env), await bareNode(database.env)];

  async function allAtOnce(each) {
    const cursors = await database.query(
      `select id as token, epoch, event_seq::int as seq, balance_of(id, 'cash')::int as balance
      from members, installation where id = any($1)`,
      [memberIds],
    );
    for (const amount of MISSED) await creditEach(database, memberIds, amount);
    let clients;
    const ms = await timed(async () => (clients = await Promise.all(cursors.map(each))));
    await closeAll(clients);
    // Until the server has let go of them, it would slow the next turn.
    for (const server of [node, bare]) await expect.poll(() => server.ask("sockets")).toBe(0);
    return { ms, cursors, clients };
  }

  const contenders = {
    async ours() {
      const { ms, cursors, clients } = await allAtOnce(
        (cursor, place) =>
          new Promise((resolve, reject) => {
            const whenCurrent = (client) =>
              client.events.length >= MISSED.length && resolve(client);
            connect(node.url, cursor, place, whenCurrent).catch(reject);
          }),
      );
      const seen = clients.map(({ events }) =>
        events.map(({ seq, data }) => `${seq} ${data.wallet.balance}`).join(),
      );
      const owed = cursors.map(({ seq, balance }) =>
        MISSED.map((amount) => `${++seq} ${(balance += amount)}`).join(),
      );
      expect(seen).toEqual(owed);
      return ms;
    },
    baseline: async () => (await allAtOnce((cursor, place) => connect(bare.url, cursor, place))).ms,
  };

  await inTurns(1, contenders);
  compare("5,000 clients return", { ...(await inTurns(5, contenders)), unit: "ms", atMost: 2 });
  await Promise.all([node.stop(), bare.stop()]);
});
