import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { sharedReading } from "../../src/server/cluster/shared-reading";
import { allowance } from "../../src/server/http/rate-limit";
import { startRedis } from "../support/daemons";
import { startPostgres } from "../support/postgres";
import { listen, serve } from "../support/server";

it("shares wake-ups, readings and rate limits through Redis, and does without while it is away", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const redis = await startRedis();
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, LOG_LEVEL: "error" };
  const one = await serve(env);
  onTestFinished(one.stop);
  // A node starts without Redis, too.
  await redis.stop();
  const two = await serve(env);
  onTestFinished(two.stop);
  const contexts = [one.context, two.context];

  const heard = [];
  two.context.wakeups.listen((hint) => heard.push(hint));
  const wakes = (hint) =>
    expect.poll(() => (one.context.wakeups.send(new Set([hint])), heard)).toContain(hint);

  async function readers(name) {
    const read = (node) => () => sleep(10, node);
    const readings = contexts.map((context, node) =>
      sharedReading(context.redis, name, read(node)),
    );
    return new Set((await Promise.all(readings)).map(({ value }) => value)).size;
  }
  async function allowed(name) {
    const [first, second] = contexts.map((context) => allowance(context, name, 2));
    const answers = [];
    for (const isAllowed of [first, second, first, second, first, second])
      answers.push(await isAllowed("someone"));
    return answers.filter(Boolean).length;
  }
  const member = await one.member({ balance: 5_00 });
  const game = await member.play();
  for (const node of [one, two]) await node.settings({ rateLimit: true });
  const client = listen(two, { token: member.token });
  await client.first("events");

  await member.adjust(1_00);
  await two.hub.sweep();
  await expect.poll(client.events).toMatchObject([{ data: { amount: 1_00 } }]);
  expect([await readers("away"), await allowed("away")]).toEqual([2, 4]);

  await redis.start();
  await wakes("topic:first");
  await expect.poll(() => two.context.redis.client.status).toBe("ready");
  expect([await readers("back"), await allowed("back")]).toEqual([1, 2]);

  await redis.stop("SIGKILL");
  await redis.start();
  await wakes("topic:second");
  await game.round(1_00, 9_00);
  await expect.poll(() => heard).toContain("topic:winners");
  await expect
    .poll(() => client.topic("winners").at(-1).data.list)
    .toMatchObject([{ winAmount: 9_00 }]);
});
