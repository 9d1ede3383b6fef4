import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import pg from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Jobs } from "../../src/server/jobs/jobs";
import { agentsOf, flat } from "../support/agents";
import { SECRETS } from "../support/api";
import { fetchAs } from "../support/cashier";
import { scratch } from "../support/daemons";
import { operator } from "../support/operators";
import { relayTo } from "../support/relay";
import { freshDatabase, listen, range, serve, withServer } from "../support/server";

const server = withServer({ LOG_LEVEL: "silent" });
const { agent, player, sign, nextPeriod, stake } = agentsOf(server);
const never = () => new Promise(() => undefined);

/** Takes a lock from outside, as a frozen node does. Gives how to let it go. */
async function hold(statement) {
  const client = new pg.Client(server.env.DATABASE_URL);
  await client.connect();
  await client.query(`begin; ${statement}`);
  onTestFinished(() => client.end());
  return () => client.query("rollback");
}

async function waitingConnections(inQuery = "") {
  const [{ count }] = await server.query(`select count(*) from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock' and query like '%${inQuery}%'`);
  return count;
}

describe("a member whose row is held", () => {
  it("keeps nobody else's salary back, and is paid afterwards", async () => {
    const agents = [await agent(), await agent(), await agent()];
    for (const top of agents) await sign(null, top, "realtime", flat(10_000));
    await nextPeriod();
    for (const top of agents) await stake(await player(top), 1_000_00);

    const release = await hold(`select from members where id = '${agents[1].id}' for update`);
    await nextPeriod();
    const balances = () => Promise.all(agents.map((top) => top.balance()));
    expect(await balances()).toEqual([10_00, 0, 10_00]);
    await release();
    await server.advance(0);
    expect(await balances()).toEqual([10_00, 10_00, 10_00]);
  });

  it("takes two connections however many games they bet in, and is refused in the end", async () => {
    const [frozen, other] = [
      await server.member({ balance: 100_00 }),
      await server.member({ balance: 100_00 }),
    ];
    const games = await Promise.all(range(1, 12).map(() => frozen.play()));
    await hold(`select from members where id = '${frozen.id}' for no key update`);
    const bets = games.map(({ vendor }, round) => vendor("bet", `r${round}`, { amount: 1_00 }));

    await expect.poll(waitingConnections).toBe(2);
    expect((await stake(other, 1_00)).balance).toBe(99_00);
    expect(await waitingConnections()).toBeLessThanOrEqual(2);
    expect((await Promise.all(bets)).map(({ status }) => status)).toEqual(Array(12).fill(503));
  });
});

it("has the database end a call's or a job's transaction that stalls", async () => {
  for (const lane of ["calls", "reports", "jobs"]) {
    const { rows } = await server.context.inLane(lane).transact((tx) =>
      sql`select name from pg_settings where setting <> '0' and name in
        ('lock_timeout', 'statement_timeout', 'idle_in_transaction_session_timeout')`.execute(
        tx.db,
      ),
    );
    expect(rows).toHaveLength(3);
  }
});

it("cancels a lone statement at its limit, so that none is left waiting in the database", async () => {
  const member = await server.member();
  await hold("lock table payout_accounts");
  expect((await member.call("GET", "/wps/v2/payout-accounts")).status).toBe(503);
  expect(await waitingConnections("payout_accounts")).toBe(0);
});

it("has bets that came together part at a lock which only one of them needs", async () => {
  const [frozen, other] = [
    await server.member({ balance: 100_00 }),
    await server.member({ balance: 100_00 }),
  ];
  const games = [await frozen.play(), await other.play()];
  const betAll = (round) => games.map(({ vendor }) => vendor("bet", round, { amount: 1_00 }));
  await server.query(`create table patience (lock_timeout text);
    create function note_patience() returns trigger language plpgsql as
      $$ begin insert into patience values (current_setting('lock_timeout')); return new; end $$;
    create trigger note_patience after insert on rounds execute function note_patience()`);
  await Promise.all(betAll("together"));
  const noted = await server.query("select distinct lock_timeout from patience");
  await server.query("drop function note_patience cascade; drop table patience");
  expect(noted).toEqual([{ lock_timeout: "100ms" }]);

  const ofFrozen = `where member_id = '${frozen.id}'`;
  await server.query(`update logins set active_at = now() - interval '5 minutes' ${ofFrozen}`);
  await hold(`select from logins ${ofFrozen} for no key update`);
  expect((await Promise.all(betAll("apart"))).map(({ status }) => status)).toEqual([503, 200]);
  expect([await frozen.balance(), await other.balance()]).toEqual([99_00, 98_00]);
});

it("reads a team on one connection however many tabs ask, and all teams on none that bets need", async () => {
  const agents = await Promise.all(range(1, 12).map(() => agent()));
  const member = await server.member({ balance: 100_00 });
  // The topic reads this table, and a bet does not.
  const release = await hold("lock table deposits");
  const reading = () => waitingConnections("activeMembers");
  async function openAndClose({ token }) {
    const page = listen(server, { token });
    await page.first("events");
    page.socket.disconnect();
  }

  for (let reloads = 0; reloads < 4; reloads++) await openAndClose(agents[0]);
  await expect.poll(reading).toBe(1);
  await Promise.all(agents.map(openAndClose));
  await expect.poll(reading).toBe(3);
  const polls = range(1, 3).map(() => agents[0].get("/wps/v2/team/live"));
  expect((await stake(member, 1_00)).balance).toBe(99_00);
  expect(await agents[0].balance()).toBe(0);
  await release();
  expect((await Promise.all(polls)).map(({ size }) => size)).toEqual([0, 0, 0]);
});

it("reads the winner board on one connection however many visitors ask", async () => {
  const release = await hold("lock table rounds");
  const asking = range(1, 30).map(() => server.send("GET", "/wps/relay/GCSGAME_getRankList"));
  const reading = () => waitingConnections("winAmount");
  await expect.poll(reading, { interval: 10 }).toBeGreaterThan(0);
  expect((await server.send("GET", "/healthz")).status).toBe(200);
  expect(await reading()).toBe(1);
  await release();
  expect((await Promise.all(asking)).map(({ status }) => status)).toEqual(Array(30).fill(200));
});

it("takes bets while every connection for calls is waiting", async () => {
  const members = await Promise.all(range(1, 5).map(() => server.member({ balance: 100_00 })));
  const { round } = await members[0].play();
  const outsider = new pg.Client(server.env.DATABASE_URL);
  await outsider.connect();
  onTestFinished(() => outsider.end());
  const release = await hold("lock table payout_accounts");
  const reads = [...members, ...members].map((one) => one.call("GET", "/wps/v2/payout-accounts"));
  const waiting = async () =>
    (
      await outsider.query(
        "select from pg_locks where relation = 'payout_accounts'::regclass and not granted",
      )
    ).rowCount;

  await expect.poll(waiting, { interval: 10 }).toBe(10);
  expect((await round(1_00, 3_00)).balance).toBe(102_00);
  expect(await waiting()).toBe(10);
  await release();
  await Promise.all(reads);
});

it.each([
  ["/wps/v2/images/00000000-0000-4000-8000-000000000000", "images", 4],
  ["/wps/relay/GLS2_roomList", "lotteries", 1],
])("gives a crowd of visitors at %s only a part of the pool", async (path, table, share) => {
  const release = await hold(`lock table ${table}`);
  const asking = range(1, 30).map(() => fetch(server.url + path).then((answer) => answer.text()));
  // The job that draws may be waiting too.
  const reading = async () => (await waitingConnections(table)) - share;
  await expect.poll(reading, { interval: 10 }).toBeGreaterThanOrEqual(0);
  expect((await server.send("GET", "/healthz")).status).toBe(200);
  expect(await reading()).toBeLessThanOrEqual(1);
  await release();
  await Promise.all(asking);
});

it("lets a member act while their login is held", async () => {
  const member = await server.member();
  const ofMember = `where member_id = '${member.id}'`;
  await server.query(`update logins set active_at = now() - interval '5 minutes' ${ofMember}`);
  await hold(`select from logins ${ofMember} for no key update`);
  expect((await member.call("DELETE", "/wps/v2/messages", {})).status).toBe(200);
});

it("keeps reports and exports off the connections that bets need", async () => {
  const agents = await Promise.all(range(1, 4).map(() => agent()));
  const member = await server.member({ balance: 100_00 });
  // This report reads this table, and a bet does not.
  const release = await hold("lock table withdrawals");
  const reports = range(1, 40).map((n) =>
    fetchAs(
      server,
      agents[n % 4].token,
      `/wps/v2/records/withdrawals${n % 8 < 4 ? "" : "?format=csv"}`,
    ),
  );

  await expect.poll(waitingConnections, { interval: 10 }).toBe(2);
  expect((await stake(member, 1_00)).balance).toBe(99_00);
  expect(await waitingConnections()).toBeLessThanOrEqual(2);
  await release();
  const answers = await Promise.all(reports);
  await Promise.all(answers.map((answer) => answer.text()));
  // Those that waited for the lock may have given up.
  expect(answers.filter(({ ok }) => ok).length).toBeGreaterThanOrEqual(36);
});

it("leaves members a connection for reports, however many operators read the books", async () => {
  const staff = [await operator(server, "ana", "finance"), await operator(server, "ben", "owner")];
  const member = await server.member();
  const release = await hold("lock table entries");
  const reports = range(1, 8).map((n) => staff[n % 2].call("GET", "/ops/reports/finance"));
  const reading = () => waitingConnections("netRevenue");

  await expect.poll(reading, { interval: 10 }).toBeGreaterThan(0);
  expect((await member.get("/wps/v2/records/withdrawals")).totalRows).toBe(0);
  expect(await reading()).toBeLessThanOrEqual(1);
  await release();
  await Promise.all(reports);
});

it("answers 503 while the database hangs, and works again on new connections", async () => {
  const relay = await relayTo((await freshDatabase({ seeded: true })).DATABASE_URL);
  const stuck = join(scratch(), "stuck.mjs");
  writeFileSync(stuck, "export default () => ({ receive: () => new Promise(() => {}) })");
  const node = await serve({
    DATABASE_URL: relay.url,
    PROVIDERS: `stuck=${stuck}`,
    LOG_LEVEL: "silent",
  });
  onTestFinished(() => (relay.close(), node.stop()));
  const member = await node.member({ balance: 100_00 });
  const { vendor } = await member.play();
  await node.advance(0);
  await node.audit();

  relay.hang();
  const replies = await Promise.all([
    member.call("GET", "/wps/v2/wallets/balance"),
    vendor("bet", "hung", { amount: 1_00 }),
    member.adjust(1_00),
    node.send("GET", "/healthz"),
    node.ops("GET", "/ops/audit"),
    node.send("POST", "/hooks/providers/stuck/anything", { body: {} }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual(Array(6).fill(503));

  relay.recover();
  await expect.poll(async () => (await node.send("GET", "/healthz")).status).toBe(200);
  const successes = () => node.context.jobs.records.map(({ runs }) => runs.done);
  const before = successes();
  // A run that waits behind connections begun in the hang fails once, and the next one works.
  async function stillStuck() {
    await node.advance(0);
    return successes().filter((count, job) => count === before[job]);
  }
  await expect.poll(stillStuck, { timeout: 180_000 }).toEqual([]);
  expect(await member.balance()).toBe(100_00);
});

describe("a job", () => {
  it("that hangs holds up no other, is cut off at its deadline, and runs again", async () => {
    const jobs = new Jobs(server.context, 200);
    const given = [];
    jobs.add("hangs", (services) => (given.push(services), never()));
    jobs.add(
      "works",
      () => Promise.resolve(),
      () => 1,
    );
    jobs.start();
    onTestFinished(() => jobs.stop());
    const [hangs, works] = jobs.records;

    await expect.poll(() => works.runs.done, { interval: 1 }).toBeGreaterThan(2);
    await jobs.runAll();
    expect([hangs.runs, given.length]).toEqual([{ done: 0, failed: 2 }, 2]);
    await expect(sql`select 1`.execute(given[0].db)).rejects.toThrow("aborted");
  });

  it("runs every 15 s, and not at the same moment as the others", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
    onTestFinished(() => vi.useRealTimers());
    const jobs = new Jobs(server.context);
    const times = [[], []];
    for (const [name, own] of times.entries()) jobs.add(name, async () => own.push(Date.now()));
    jobs.start();
    await vi.advanceTimersByTimeAsync(31_000);
    await jobs.stop();
    expect(times).toEqual([
      [0, 15_000, 30_000],
      [0, 14_500, 29_500],
    ]);
  });

  it("rests before a run that hints ask for, unless the run is due anyway", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
    onTestFinished(() => vi.useRealTimers());
    const jobs = new Jobs(server.context);
    const times = [];
    jobs.add("hinted", async () => times.push(Date.now()));
    async function hintAndWait(ms) {
      server.context.wakeups.send(new Set(["job:hinted"]));
      await vi.advanceTimersByTimeAsync(ms);
    }

    await hintAndWait(100);
    await hintAndWait(900);
    await hintAndWait(100);
    await jobs.runAll();
    await hintAndWait(1_000);
    await hintAndWait(100);
    await jobs.stop();
    await vi.advanceTimersByTimeAsync(1_000);
    expect(times).toEqual([250, 1_100, 1_350]);
  });

  it("ends between two statements when the server stops", async () => {
    const jobs = new Jobs(server.context);
    let statements = 0;
    jobs.add("long", async ({ transact }) => {
      for (; statements < 1_000_000; statements++)
        await transact((tx) => sql`select 1`.execute(tx.db));
    });
    jobs.start();
    await expect.poll(() => statements).toBeGreaterThan(0);
    await jobs.stop();
    expect(statements).toBeLessThan(1_000_000);
  });

  it("has a metric for the age of its last success", async () => {
    const metrics = await (await fetchAs(server, SECRETS.OPERATOR_KEY, "/ops/metrics")).text();
    expect(metrics).toMatch(/^riverboat_job_last_success_age_seconds{name="settle contracts"} \d/m);
  });
});

it("lets nobody build a team deeper than 20 levels", async () => {
  let uplineId;
  const add = (level) =>
    server.ops("POST", "/ops/members", {
      username: `level${level}`,
      password: "correct horse",
      type: 2,
      uplineId,
    });
  for (const level of range(1, 20)) uplineId = (await server.must(add(level))).id;
  expect((await add(21)).errorCode).toBe("team_too_deep");
});
