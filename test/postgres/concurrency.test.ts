import { randomUUID } from "node:crypto";
import { expect, it, onTestFinished } from "vitest";
import pg from "pg";
import { cashOf, HOUSE, transfer } from "../../src/server/ledger/transfer";
import { asSuperuser, freshDatabase, listen, range, serve, withServer } from "../support/server";

const server = withServer();

/** Reads a member's log over a socket that it drops and resumes after every message. */
function restlessReader(token, start) {
  const events = [];
  const reader = { events, connections: 0 };
  const connect = () => {
    reader.connections++;
    const { socket } = listen(server, {
      token,
      epoch: start.epoch,
      seq: events.at(-1)?.seq ?? start.seq,
    });
    socket.on("events", (batch) => {
      if (batch.events.length === 0 || !socket.connected) return;
      events.push(...batch.events);
      socket.disconnect();
      connect();
    });
  };
  connect();
  return reader;
}

it("brings 200 concurrent credits and debits to a reconnecting socket, gapless and in order", async () => {
  const member = await server.member({ balance: 5_00 });
  const reader = restlessReader(member.token, await member.snapshot());
  const amounts = range(1, 200).map((index) => (index % 2 ? 1_00 : -1_50));
  // On a slow machine the last in the queue are told to try again, as a client does, with their key.
  async function adjust(amount, key = randomUUID()) {
    const reply = await member.adjust(amount, key);
    return reply.errorCode === "unavailable" ? adjust(amount, key) : reply;
  }
  const replies = await Promise.all(amounts.map((amount) => adjust(amount)));
  const applied = amounts.filter((_, index) => replies[index].success);

  await expect
    .poll(() => reader.events.map(({ seq }) => seq))
    .toEqual(range(2, applied.length + 1));
  expect(reader.connections).toBeGreaterThan(2);
  expect(new Set(replies.map(({ errorCode }) => errorCode))).toEqual(
    new Set([undefined, "insufficient_funds"]),
  );

  let balance = 5_00;
  for (const { data } of reader.events) {
    balance += data.amount;
    expect([data.wallet.balance, balance >= 0]).toEqual([balance, true]);
  }
  expect(await member.balance()).toBe(applied.reduce((sum, amount) => sum + amount, 5_00));
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

it("delivers both events when the transaction that began second commits first", async () => {
  const member = await server.member();
  const client = listen(server, { token: member.token });
  await client.first("events");

  await server.context.transact(async (tx) => {
    // A write gives this transaction its id, before the other one begins.
    await tx.db.updateTable("games").set({ is_hot: true }).execute();
    await member.adjust(2_00);
    await expect.poll(() => client.events().length).toBe(1);
    await transfer(tx, {
      key: member.id,
      reason: "adjustment",
      amount: 1_00,
      from: HOUSE.adjustments,
      to: cashOf(member.id),
    });
  });
  await expect
    .poll(() => client.events().map(({ seq, data }) => [seq, data.amount]))
    .toEqual([
      [1, 2_00],
      [2, 1_00],
    ]);
});

it("settles a bet while the row of the player's upline is locked", async () => {
  const agent = await server.member({ type: 1 });
  const game = await (await server.member({ uplineId: agent.id, balance: 5_00 })).play();
  await server.context.transact(async (tx) => {
    await tx.db.selectFrom("members").select("id").where("id", "=", agent.id).forUpdate().execute();
    expect((await game.round(1_00, 3_00)).balance).toBe(7_00);
  });
});

it("starts two nodes together on an empty database, and wakes one from the other", async () => {
  const database = await freshDatabase();
  const [one, two] = await Promise.all([serve(database), serve(database)]);
  onTestFinished(() => Promise.all([one.stop(), two.stop()]));
  const heard = [];
  two.context.wakeups.listenToLog(({ event }) => heard.push(event.data.amount));
  const spy = new pg.Client(database.DATABASE_URL);
  const overheard = [];
  spy.on("notification", ({ payload }) => overheard.push(payload));
  await spy.connect();
  onTestFinished(() => spy.end());
  await spy.query("listen riverboat");

  const member = await one.member();
  const client = listen(two, { token: member.token });
  await client.first("events");
  await member.adjust(4_00);

  await expect.poll(() => heard).toEqual([4_00]);
  await expect.poll(client.events).toMatchObject([{ data: { amount: 4_00 } }]);
  await expect.poll(() => overheard.join()).toContain("events:");
  expect(overheard.join()).not.toContain("wallet");

  // More than a wake-up carries.
  const credit = (n) => ({
    key: `k${n}`,
    reason: "adjustment",
    amount: n,
    from: HOUSE.adjustments,
    to: cashOf(member.id),
  });
  await one.context.transact((tx) => transfer(tx, ...range(1, 9).map(credit)));
  await expect
    .poll(() => client.events().map(({ data }) => data.amount))
    .toEqual([4_00, ...range(1, 9)]);
});

it("answers 503 while the database is away, and recovers without a restart", async () => {
  const member = await server.member({ balance: 1_00 });
  const name = new URL(server.env.DATABASE_URL).pathname.slice(1);
  await asSuperuser(`alter database ${name} allow_connections false`);
  await asSuperuser(
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
  );
  const whileAway = await member.call("GET", "/wps/v2/wallets/balance");
  await asSuperuser(`alter database ${name} allow_connections true`);

  expect(whileAway).toMatchObject({ status: 503, errorCode: "unavailable" });
  expect(await member.balance()).toBe(1_00);
});
