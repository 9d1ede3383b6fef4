import { firstValueFrom } from "rxjs";
import { describe, expect, it } from "vitest";
import { getStatements } from "../../src/protocol/agents/salary-calls";
import { getBonusRecord } from "../../src/protocol/rewards/calls";
import { createDeposit } from "../../src/protocol/cashier/deposit-calls";
import { getGames } from "../../src/protocol/games/calls";
import { getBalance, getOutcome, getSnapshot } from "../../src/protocol/live/calls";
import {
  bet,
  connected,
  deposit,
  message,
  openClient,
  withVirtualTime,
  wait,
} from "../support/client";

withVirtualTime();

function watch(observable) {
  const seen = [];
  const subscription = observable.subscribe({
    next: (value) => seen.push(value),
    error: (error) => seen.push(error),
  });
  return { seen, last: () => seen.at(-1), stop: () => subscription.unsubscribe() };
}

describe("a query", () => {
  it("loads again after the events that it names, and after no others", async () => {
    const { server, runtime, callsTo } = await connected();
    const query = watch(runtime.query({ ...getBalance, staleOn: ["deposit.credited"] }, {}));
    expect(query.last()).toMatchObject({ loading: true, data: undefined });

    server.event(message());
    await wait(500);
    expect(callsTo(getBalance)).toHaveLength(1);

    server.event(deposit(5_00));
    await wait(500);
    expect(query.last()).toMatchObject({ loading: false, data: { balance: 105_00 } });
  });

  it("loads an agent's statements again for one that pays nothing, and so logs no event", async () => {
    const { server, runtime, callsTo } = await connected();
    watch(runtime.query(getStatements, {}));
    await wait(500);
    server.frame("stale", { subjects: ["earnings"] });
    await wait(500);
    expect(callsTo(getStatements)).toHaveLength(2);
  });

  it("loads the bonus record again when a round pays, which an ended bonus may have staked", async () => {
    const { server, runtime, callsTo } = await connected();
    watch(runtime.query(getBonusRecord, {}));
    await wait(500);
    server.event({ type: "wallet.changed", data: { reason: "win", amount: 0 } });
    await wait(500);
    expect(callsTo(getBonusRecord)).toHaveLength(2);
  });

  it("answers a burst with few requests, the last of them after it", async () => {
    const { server, runtime, callsTo } = await connected();
    server.reply({ path: getBalance.path, delayMs: 2_000 });
    const query = watch(runtime.query({ ...getBalance, staleOn: ["wallet.changed"] }, {}));
    for (let bets = 0; bets < 100; bets++) {
      await wait(10);
      server.event(bet(1));
    }
    await wait(3_000);
    expect([query.last().data.balance, callsTo(getBalance).length]).toEqual([99_00, 2]);
  });

  it("shows a failure, and recovers by itself with the link", async () => {
    const { server, runtime } = await connected();
    server.link("down");
    const query = watch(runtime.query(getGames, {}));
    await wait(3_000);
    expect(query.last().error.code).toBe("network");

    server.link("up");
    await wait(6_000);
    expect(query.last()).toEqual({
      loading: false,
      error: undefined,
      data: { games: [], totalPages: 0 },
      answeredAtMs: expect.any(Number),
    });
  });

  it.each([
    [{ delayMs: 60_000 }, "timeout"],
    [{ value: { games: "none" } }, "bad_reply"],
  ])("fails on the reply %j with %s", async (reply, code) => {
    const { server, runtime } = await connected();
    server.reply({ path: getGames.path, ...reply });
    const query = watch(runtime.query(getGames, {}));
    await wait(10_100);
    expect(query.seen.find(({ error }) => error).error.code).toBe(code);
  });

  it("tries a failed refresh again by itself, while the link stays live", async () => {
    const { server, runtime } = await connected();
    const query = watch(runtime.query({ ...getBalance, staleOn: ["deposit.credited"] }, {}));
    await wait(10);
    server.reply({ path: getBalance.path, status: 500 });
    server.event(deposit(5_00));
    await wait(1_000);
    expect(query.last()).toMatchObject({ data: { balance: 100_00 }, error: { status: 500 } });
    await wait(5_000);
    expect(query.last()).toMatchObject({ data: { balance: 105_00 }, error: undefined });
  });

  it("catches up on what happened before a late first snapshot", async () => {
    const { server, runtime } = await connected({}, { signedIn: false });
    server.reply({ path: getSnapshot.path, status: 500 });
    runtime.signIn(server.account.token);
    const query = watch(runtime.query({ ...getBalance, staleOn: ["deposit.credited"] }, {}));
    await wait(10);
    server.event(deposit(5_00));
    await wait(1_000);
    expect(query.last().data.balance).toBe(105_00);
  });

  it("reloads on a resync, and forgets its data with the login", async () => {
    const { server, runtime } = await connected();
    const query = watch(runtime.query(getBalance, {}));
    await wait(10);
    server.restore({ balance: 1_00 });
    await wait(500);
    expect(query.last().data.balance).toBe(1_00);

    runtime.signOut();
    expect(query.last().data).toBeUndefined();
  });
});

describe("a keyed command", () => {
  const { path } = createDeposit;
  const input = { amount: 500_00, channel: "sandbox" };
  const order = { id: "d1", amount: 500_00, status: "pending", paymentUrl: "http://pay.invalid" };
  const keysOf = (calls) => calls.map(({ idempotencyKey }) => idempotencyKey);

  it("retries with the same key while its outcome is unknown, then takes a new one", async () => {
    const { server, runtime, callsTo } = await connected();
    for (const reply of [{ status: 0 }, { status: 503 }, { value: order }, { value: order }])
      server.reply({ path, ...reply });
    const first = watch(runtime.command(createDeposit, input));
    await wait(5_000);
    await firstValueFrom(runtime.command(createDeposit, input));

    const keys = keysOf(callsTo(createDeposit));
    expect(first.seen).toEqual([order]);
    expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, false]);
  });

  it("does not repeat what was refused", async () => {
    const { server, runtime, callsTo } = await connected();
    server.reply({ path, status: 400, errorCode: "amount_out_of_range" });
    const command = watch(runtime.command(createDeposit, input));
    await wait(10_000);
    expect([command.last().code, callsTo(createDeposit).length]).toEqual([
      "amount_out_of_range",
      1,
    ]);
  });

  it.each([
    [{ committed: true, result: order }, [order], false],
    [{ committed: false }, [], true],
  ])("asks after a reload what became of its key: %j", async (outcome, recovered, keepsKey) => {
    const { server, runtime, ports, stop, callsTo } = await connected();
    server.reply({ path, value: order, delayMs: 60_000 });
    const lost = watch(runtime.command(createDeposit, input));
    await wait(100);
    lost.stop();
    stop();

    const reloaded = openClient(server, { tabStorage: ports.tabStorage });
    server.reply({ path: getOutcome.path, value: outcome });
    const recovery = watch(reloaded.runtime.recover(createDeposit));
    await wait(100);
    server.reply({ path, value: order });
    await firstValueFrom(reloaded.runtime.command(createDeposit, input));
    reloaded.stop();

    const [before, after] = keysOf(callsTo(createDeposit));
    expect(callsTo(getOutcome)[0].input).toEqual({ call: "POST /wps/v2/deposits", key: before });
    expect([recovery.seen, after === before]).toEqual([recovered, keepsKey]);
  });

  it("is carried out once by the mock server, which can say so afterwards", async () => {
    const { server, runtime, callsTo } = await connected();
    for (let lost = 0; lost < 3; lost++) server.reply({ path, status: 0 });
    const command = watch(runtime.command(createDeposit, input));
    await wait(10_000);
    const recovery = watch(runtime.recover(createDeposit));
    await wait(100);
    expect([command.last().code, callsTo(createDeposit).length]).toEqual(["unconfirmed", 3]);
    expect(recovery.seen).toMatchObject([{ amount: 500_00 }]);
  });

  it("gives no result once its login has ended", async () => {
    const { server, runtime } = await connected();
    server.reply({ path, value: order, delayMs: 1_000 });
    const command = watch(runtime.command(createDeposit, input));
    await wait(10);
    runtime.signOut();
    await wait(2_000);
    expect(command.seen).toEqual([]);
  });
});
