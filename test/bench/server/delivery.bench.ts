import { expect, it, onTestFinished } from "vitest";
import { compare, inTurns, percentile } from "../../support/bench";
import { closeAll, connectAll } from "./clients";
import { benchDatabase, crowdOf } from "./crowd";
import { bareNode, ourNode } from "./nodes";
import { DAY_END_MS, expectSettled, playedTeam } from "./played-team";

const [SOCKETS, REPEATS] = [1_000, 5];
/** Ten seconds of them, and so one sweep. */
const CREDITS = { perSecond: 200, count: 2_000 };
const WARM_UP = { perSecond: 1_000, count: 3_000, seed: 0 };

/** Waits for each credit to reach its member, once, and adds when it did. */
async function arrivals(clients, crediting) {
  const credits = await crediting;
  const arrived = () => [...clients.values()].reduce((sum, { events }) => sum + events.length, 0);
  await expect.poll(arrived).toBe(credits.length);

  const withArrival = credits.map((credit) => {
    const { events } = clients.get(credit.memberId);
    const { arrivedMs } = events.find(({ data }) => data.amount === credit.amount);
    return { ...credit, arrivedMs };
  });
  for (const { events } of clients.values()) events.length = 0;
  return withArrival;
}

const p99From = (start) => (credits) =>
  percentile(
    credits.map((credit) => credit.arrivedMs - credit[start]),
    0.99,
  );

it("delivers a commit to one of 1,000 sockets", async () => {
  const database = await benchDatabase();
  const memberIds = await crowdOf(database, SOCKETS);

  const delivering = (start, startWriter) => async (round) => {
    const node = await start(database.env);
    const writer = (await startWriter?.(database.env)) ?? node;
    const clients = await connectAll(node.url, memberIds);
    const run = (pace) => arrivals(clients, writer.ask("credit", memberIds, pace));
    await run(WARM_UP);
    const credits = await run({ ...CREDITS, seed: round + 1 });
    await closeAll(clients.values());
    for (const each of new Set([node, writer])) await each.stop();
    return p99From("confirmedMs")(credits);
  };

  const { ours, baseline, apart } = await inTurns(REPEATS, {
    ours: delivering(ourNode),
    baseline: delivering(bareNode),
    apart: delivering(ourNode, ourNode),
  });
  compare("Commit to client, p99", { ours, baseline, unit: "ms", atMost: 2 });
  compare("The same through another node", { ours: apart, baseline, unit: "ms", atMost: 3 });
});

it("goes on delivering while 1,000,000 bets settle", async () => {
  const team = await playedTeam(1_000_000);
  onTestFinished(() => team.server.stop());
  const database = await benchDatabase(team.server.env);
  const memberIds = await crowdOf(database, SOCKETS);
  const node = await ourNode(database.env);
  await node.ask("stopJobs");
  const clients = await connectAll(node.url, memberIds);
  const run = (command, ...args) => arrivals(clients, node.ask(command, memberIds, ...args));

  await run("credit", WARM_UP);
  const taken = await inTurns(REPEATS, {
    baseline: (round) => run("credit", { ...CREDITS, seed: round + 1 }),
    async ours(round) {
      await database.query("delete from statements; update settlement_marks set until = 'epoch'");
      const credits = await run("creditWhileSettling", { ...CREDITS, seed: round + 1 }, DAY_END_MS);
      await expectSettled(team);
      return credits;
    },
  });

  // From asking for the commit, since a busy node would also be late to see it confirmed.
  const [ours, baseline] = [taken.ours, taken.baseline].map((all) => all.map(p99From("askedMs")));
  compare("Commit to client while settling, p99", { ours, baseline, unit: "ms", atMost: 2 });
  await closeAll(clients.values());
  await node.stop();
});
