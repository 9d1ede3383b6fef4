import { describe, expect, it } from "vitest";
import { customer, DAY_MS, HOUR_MS } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer();
const codeOf = async (request) => (await request).errorCode;

/** A member at a game, whose bets open the rounds `r1`, `r2` and so on. */
async function player(fields) {
  const member = await customer(server, { balance: 1000_00, ...fields });
  const game = await member.play();
  let rounds = 0;
  const bet = (amount) => game.vendor("bet", `r${++rounds}`, { amount });
  return { ...member, ...game, bet };
}

describe("a deposit limit", () => {
  it("counts pending orders, frees failed ones, and rolls", async () => {
    const member = await customer(server);
    await member.limit("deposit", 500_00);
    const [paid, declined] = [await member.order(200_00), await member.order(300_00)];
    expect(await codeOf(member.deposit(100_00))).toBe("deposit_limit");

    expect((await server.pay(paid)).value.status).toBe("credited");
    await server.pay(declined, "failed");
    expect((await member.protection()).limits).toMatchObject([{ amount: 500_00, used: 200_00 }]);

    await server.advance(23 * HOUR_MS);
    expect(await codeOf(member.deposit(300_01))).toBe("deposit_limit");
    await server.advance(HOUR_MS);
    expect(await codeOf(member.deposit(500_00))).toBeUndefined();
  });

  it("sends a late payment that would pass it to review", async () => {
    const member = await customer(server);
    await member.limit("deposit", 300_00, "month");
    const late = await member.order(200_00);
    await server.advance(HOUR_MS);
    await server.pay(await member.order(200_00));

    expect([(await server.pay(late)).value.status, await member.balance()]).toEqual([
      "review",
      200_00,
    ]);
    expect((await member.get("/wps/v2/messages")).content[0].content).toMatch(/deposit limit/);
  });

  it("counts incoming transfers, without telling the sender why", async () => {
    const agent = await customer(server, { type: 1 });
    const member = await customer(server, { uplineId: agent.id, balance: 500_00 });
    await agent.limit("deposit", 250_00, "week");
    await server.must(member.sendUp(200_00));
    expect([await codeOf(member.sendUp(50_01)), await codeOf(agent.deposit(100_00))]).toEqual([
      "recipient_unavailable",
      "deposit_limit",
    ]);
  });
});

it("counts wagers whether they win or not, less what was rolled back", async () => {
  const member = await player();
  await member.limit("wager", 100_00);
  await member.round(60_00, 500_00);
  await member.vendor("bet", "undone", { amount: 40_00, transactionId: `${member.id}:b` });
  expect(await codeOf(member.bet(1))).toBe("wager_limit");
  await member.vendor("rollback", "undone", { betTransactionId: `${member.id}:b` });
  expect([await codeOf(member.bet(40_01)), await codeOf(member.bet(40_00))]).toEqual([
    "wager_limit",
    undefined,
  ]);
});

it("takes a bet only if losing it would stay within the loss limit", async () => {
  const member = await player();
  await member.limit("loss", 100_00);
  await member.round(100_00, 150_00);
  expect([await codeOf(member.bet(150_01)), await codeOf(member.bet(150_00))]).toEqual([
    "loss_limit",
    undefined,
  ]);
});

describe("changing a limit", () => {
  const confirm = (member) => member.post("limits/confirm", { kind: "deposit", period: "day" });

  it("loosens only after 24 hours and a confirmation", async () => {
    const member = await customer(server);
    await member.limit("deposit", 100_00);
    await member.limit("deposit", 900_00);
    await server.advance(23 * HOUR_MS);
    await member.limit("deposit", 900_00);
    expect(await codeOf(confirm(member))).toBe("limit_not_ready");

    await server.advance(HOUR_MS);
    expect((await member.protection()).limits).toMatchObject([
      { amount: 100_00, looser: { ready: true } },
    ]);
    expect((await confirm(member)).value.limits).toMatchObject([{ amount: 900_00, looser: null }]);
  });

  it("waits again for another amount, and tightens at once", async () => {
    const member = await customer(server);
    await member.limit("deposit", 200_00);
    await member.limit("deposit", 300_00);
    await server.advance(DAY_MS);
    expect((await member.limit("deposit", null)).value.limits).toMatchObject([
      { amount: 200_00, looser: { amount: null, ready: false } },
    ]);
    expect((await member.limit("deposit", 150_00)).value.limits).toMatchObject([
      { amount: 150_00, looser: null },
    ]);
  });

  it("lifts it when that is asked for again after the wait", async () => {
    const member = await customer(server);
    await member.limit("deposit", 200_00);
    await member.limit("deposit", null);
    await server.advance(DAY_MS);
    expect((await member.limit("deposit", null)).value.limits).toEqual([]);
  });
});

describe("an exclusion", () => {
  it("stops bets, deposits and incoming transfers, and nothing that gets money out", async () => {
    const member = await player({ type: 1 });
    const downline = await customer(server, { uplineId: member.id, balance: 100_00 });
    const ordered = await member.order(100_00);
    await member.bet(10_00);
    await member.post("exclusions", { days: 1 });

    expect([
      await codeOf(member.bet(1_00)),
      await codeOf(member.deposit(100_00)),
      await codeOf(downline.sendUp(1_00)),
      (await server.pay(ordered)).value.status,
      await codeOf(member.vendor("win", "r1", { amount: 20_00 })),
      await codeOf(member.withdraw(1010_00)),
      typeof (await server.login(member.username)),
    ]).toEqual([
      "excluded",
      "excluded",
      "recipient_unavailable",
      "review",
      undefined,
      undefined,
      "string",
    ]);

    await server.advance(DAY_MS);
    expect(await codeOf(member.deposit(100_00))).toBeUndefined();
  });

  it("cannot be shortened, even in the database", async () => {
    const member = await customer(server);
    const { exclusion } = await server.must(member.post("exclusions", { days: 180 }));
    expect(exclusion.kind).toBe("selfExclusion");
    expect((await member.post("exclusions", { days: 42 })).value.exclusion).toEqual(exclusion);
    await expect(server.query("delete from exclusions")).rejects.toThrow("append-only");
  });

  it.each([0, 1.5, 43, 179, 36_501])("cannot last %d days", async (days) => {
    const member = await customer(server);
    expect((await member.post("exclusions", { days })).message).toMatch(/^days: /);
    expect((await member.protection()).exclusion).toBeNull();
  });
});

describe("the reality check", () => {
  const MINUTE_MS = 60_000;
  async function checked(minutes) {
    const member = await player();
    await member.call("PUT", "/wps/v2/reality-check", { minutes });
    return { ...member, due: async () => (await member.protection()).dueCheck };
  }

  it("holds bets from each interval's end until it is answered", async () => {
    const member = await checked(15);
    await member.round(50_00, 20_00);
    await server.advance(14 * MINUTE_MS);
    await member.bet(5_00);
    await server.advance(MINUTE_MS);

    expect((await member.events()).at(-1).type).toBe("protection.changed");
    expect(await member.due()).toEqual({ playedMs: 15 * MINUTE_MS, staked: 55_00, net: -35_00 });
    expect(await codeOf(member.bet(1_00))).toBe("reality_check_due");
    expect(await codeOf(member.vendor("win", "r1", { amount: 0 }))).toBeUndefined();

    await member.post("reality-check/answer", { stop: false });
    await member.round(1_00, 0);
    await server.advance(15 * MINUTE_MS);
    expect(await member.due()).toMatchObject({ net: -36_00 });
  });

  it("starts afresh after the member stops, and leaves alone one who has walked away", async () => {
    const member = await checked(15);
    await member.round(50_00, 0);
    await server.advance(15 * MINUTE_MS);
    await member.post("reality-check/answer", { stop: true });
    await member.round(2_00, 0);
    await server.advance(15 * MINUTE_MS);
    expect(await member.due()).toMatchObject({ playedMs: 15 * MINUTE_MS, net: -2_00 });

    const away = await checked(60);
    await away.round(1_00, 0);
    await server.advance(2 * HOUR_MS);
    expect(await away.due()).toBeNull();
  });
});
