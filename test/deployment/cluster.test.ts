import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { startProcess } from "../browser/process";
import { agentsOf, flat, PERIOD_MS } from "../support/agents";
import { apiAt } from "../support/api";
import { PNG } from "../support/cashier";
import { startNginx, startPooler, startRedis } from "../support/daemons";
import { liveClient } from "../support/live-client";
import { freePort } from "../support/machine";
import { startPostgres } from "../support/postgres";
import { range } from "../support/server";

const PLAYERS = 6;
const OPENING = 100_000_00;
const MAX_TURNS = 3_000;
const MAX_TRIES = 600;
const PATIENT = { timeout: 90_000 };

/** Two production nodes behind nginx. One reaches PostgreSQL through PgBouncer. */
async function startCluster() {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const redis = await startRedis();
  const nodes = [];
  for (const DATABASE_URL of [postgres.url, await startPooler(postgres)]) {
    const PORT = String(await freePort());
    const env = {
      PORT,
      DATABASE_URL,
      REDIS_URL: redis.url,
      MODE: "production",
      SANDBOX: "providers,catalogue,clock",
      TRUST_PROXY: "127.0.0.1",
      LOG_LEVEL: "silent",
    };
    const node = { ...apiAt(`http://127.0.0.1:${PORT}`), PORT };
    node.start = async () => (node.process = await startProcess(env));
    onTestFinished(() => node.process?.stop("SIGKILL"));
    nodes.push(node);
  }
  // Together, on an empty database.
  await Promise.all(nodes.map((node) => node.start()));
  const site = apiAt(await startNginx(nodes.map(({ PORT }) => PORT)));
  for (const node of nodes) await node.settings({ botCheck: false, rateLimit: false });

  async function query(statement) {
    const client = new pg.Client(postgres.url);
    await client.connect();
    return (await client.query(statement).finally(() => client.end())).rows;
  }
  return { postgres, redis, nodes, site, query };
}

it("loses and doubles nothing while a node is killed and PostgreSQL and Redis restart", async () => {
  const { postgres, redis, nodes, site, query } = await startCluster();
  const { agent, player, sign, nextPeriod } = agentsOf(site);
  const top = await agent();
  await sign(null, top, "realtime", flat(10_000));
  const players = await Promise.all(range(1, PLAYERS).map(() => player(top, { balance: OPENING })));
  await nextPeriod();

  const members = [top, ...players];
  const clients = members.map(({ token }) => liveClient(site.url, token));
  const links = () => clients.map(({ link }) => link.state.status);
  await expect.poll(links).toEqual(members.map(() => "live"));

  // As a careful caller does: the same request again, until it is acknowledged.
  const failures = new Set();
  let [acknowledged, isLoaded, isOver] = [0, true, false];
  onTestFinished(() => void (isOver = true));
  async function insist(send) {
    for (let tries = 0; tries < MAX_TRIES && !isOver; tries++) {
      // What nginx says of a dead node is not JSON.
      const reply = await send().catch(() => ({ errorCode: "no answer" }));
      if (reply.success) return void acknowledged++;
      failures.add(reply.errorCode);
      await sleep(100);
    }
    throw new Error(`A transfer was never acknowledged: ${[...failures]}`);
  }

  async function work(member, { gameToken }) {
    let turns = 0;
    for (; isLoaded && turns < MAX_TURNS; turns++) {
      const key = randomUUID();
      const hook = (action, amount) => () =>
        site.hook(`vendors/sandbox/${action}`, {
          gameToken,
          roundId: key,
          transactionId: action + key,
          amount,
        });
      await insist(() => member.adjust(7, key));
      await insist(hook("bet", 1_00));
      await insist(hook("win", turns % 2 ? 1_50 : 0));
    }
    return turns;
  }
  const games = await Promise.all(players.map((member) => member.play()));
  const working = Promise.all(players.map((member, index) => work(member, games[index])));

  const progress = () =>
    expect.poll(() => acknowledged, PATIENT).toBeGreaterThan(acknowledged + 90);
  /** Ends a salary period, and has every living node race to settle it. */
  const endPeriod = (living) =>
    Promise.all(
      living.map((node, index) =>
        node
          .ops("POST", "/sandbox/clock", { advanceMs: index ? 0 : PERIOD_MS })
          .catch(() => undefined),
      ),
    );

  await progress();
  await endPeriod(nodes);
  await progress();

  const interrupted = endPeriod(nodes);
  await sleep(30);
  await nodes[0].process.stop("SIGKILL");
  await interrupted;
  await progress();
  await expect.poll(links).toEqual(members.map(() => "live"));
  await endPeriod([nodes[1]]);
  await nodes[0].start();
  await progress();

  const cutShort = endPeriod(nodes);
  await postgres.crash();
  await cutShort;
  for (const node of nodes)
    expect(await node.send("GET", "/healthz")).toMatchObject({
      status: 503,
      errorCode: "unavailable",
    });
  await postgres.start();
  await progress();
  await endPeriod(nodes);

  await redis.stop("SIGKILL");
  await progress();
  await endPeriod(nodes);
  await progress();
  await redis.start();
  await progress();

  isLoaded = false;
  const turns = await working;
  await nodes[1].advance(2 * PERIOD_MS);

  const staked = turns.reduce((sum, count) => sum + count * 1_00, 0);
  const expected = [
    staked / 100,
    ...turns.map((count) => OPENING + count * (7 - 1_00) + Math.floor(count / 2) * 1_50),
  ];
  await expect
    .poll(() => clients.map(({ wallet }) => wallet.state.balance), PATIENT)
    .toEqual(expected);
  await expect.poll(links).toEqual(members.map(() => "live"));
  expect(await Promise.all(members.map((member) => member.balance()))).toEqual(expected);
  expect([...failures].filter((code) => code !== "no answer")).toEqual(["unavailable"]);

  const periods = await query(`
    select count(*)::int as payments from statements s
    left join transfers t on t.key like 'statement:' || s.id || ':%'
    group by s.period_start`);
  expect(periods.length).toBeGreaterThanOrEqual(5);
  expect(periods).toEqual(periods.map(() => ({ payments: 1 })));
  expect(await site.audit()).toEqual({ balanced: true, problems: [] });

  // What one node was given, the other has.
  const { token } = players[0];
  const { value } = await nodes[0].send("POST", "/wps/v2/uploads", {
    token,
    body: { data: PNG.toString("base64") },
  });
  const image = await fetch(`${nodes[1].url}/wps/v2/uploads/${value.id}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(Buffer.from(await image.arrayBuffer())).toEqual(PNG);

  expect(await query("select pid from pg_stat_activity where query ilike 'listen%'")).toEqual([]);
  expect(await Promise.all(nodes.map((node) => node.process.stop()))).toEqual([0, 0]);
});
