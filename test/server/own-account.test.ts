import { expect, it } from "vitest";
import { customer, DAY_MS, PAYMENT_PASSWORD, requestCheck } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer();
const proof = { currentPassword: PAYMENT_PASSWORD };
const impose = ({ id }, kind, amount) =>
  server.must(
    server.ops("PUT", `/ops/members/${id}/limits`, {
      kind,
      period: "day",
      amount,
      reason: "Concern",
    }),
  );

it("holds the stricter of a member's and the operator's limit, lets neither lift the other's, and keeps a history", async () => {
  const ana = await customer(server, { balance: 50_00 });
  const refusalOf = async (amount) => (await ana.deposit(amount)).errorCode;
  await ana.limit("deposit", 500_00);
  await impose(ana, "deposit", 200_00);
  await ana.limit("deposit", null);
  await server.advance(DAY_MS);
  await ana.limit("deposit", null);
  expect(await refusalOf(201_00)).toBe("deposit_limit");
  expect(await ana.protection()).toMatchObject({ limits: [], imposed: [{ amount: 200_00 }] });

  await ana.limit("deposit", 150_00);
  await impose(ana, "deposit", null);
  expect([await refusalOf(151_00), await refusalOf(150_00)]).toEqual(["deposit_limit", undefined]);
  await impose(ana, "wager", 1_00);
  expect((await (await ana.play()).vendor("bet", "r", { amount: 1_01 })).errorCode).toBe(
    "wager_limit",
  );

  const { content } = await ana.record("limits", { order: "asc" });
  expect(content.map(({ setBy, before, after }) => [setBy, before, after])).toEqual([
    ["member", null, 500_00],
    ["operator", null, 200_00],
    ["member", 500_00, null],
    ["member", null, 150_00],
    ["operator", 200_00, null],
    ["operator", null, 1_00],
  ]);
  const log = await server.must(server.ops("GET", `/ops/members/${ana.id}/log`));
  expect(log.content[1]).toMatchObject({
    summary: `Limit lifted from ${ana.username}`,
    before: '{"depositDayLimit": 20000}',
  });
});

it("offers a deposit limit until there is one, or a first deposit", async () => {
  const [ben, cara] = [await customer(server), await customer(server)];
  const order = await ben.order(100_00);
  expect((await ben.protection()).offersLimit).toBe(true);
  await server.pay(order);
  await cara.limit("deposit", 100_00, "week");
  for (const member of [ben, cara]) expect((await member.protection()).offersLimit).toBe(false);
});

it("gives a member their own data, and nobody else's, nor a secret", async () => {
  const [dan, other] = [
    await customer(server, { balance: 300_00 }),
    await customer(server, { balance: 1_00 }),
  ];
  await (await dan.play()).round(5_00, 2_00);
  await dan.withdraw(100_00);
  await requestCheck(dan);
  expect((await dan.post("member/data", { currentPassword: "000000" })).success).toBe(false);

  const data = await dan.post("member/data", proof);
  expect(data).toMatchObject({
    profile: [{ username: dan.username, payee_name: "Ana Cruz" }],
    rounds: [{ stake: 5_00, payout: 2_00 }],
    withdrawals: [{ amount: 100_00 }],
    identityChecks: [{ status: "pending" }],
  });
  expect(data.ledger.reduce((sum, { amount }) => sum + amount, 0)).toBe(297_00);
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`hash|argon|secret|${other.id}`));
});

it("closes an account that holds nothing to withdraw, until an operator reopens it", async () => {
  const eve = await customer(server, { balance: 100_00 });
  const close = async (given = proof) => (await eve.post("member/close", given)).errorCode;
  expect([await close({}), await close()]).toEqual(["invalid_request", "account_has_money"]);
  const { vendor } = await eve.play();
  await server.must(vendor("bet", "last", { amount: 99_00 }));
  expect(await close()).toBe("account_busy");
  await server.must(vendor("win", "last", { amount: 0 }));
  const late = await eve.order(100_00);
  await server.pay(late, "failed");

  expect([await close(), await close()]).toEqual([undefined, "unauthorized"]);
  await expect(server.login(eve.username)).rejects.toThrow("account_locked");
  expect((await server.pay(late)).value.status).toBe("review");
  await server.must(server.ops("POST", `/ops/members/${eve.id}/unlock`));
  await server.must(server.ops("POST", `/ops/deposits/${late.id}/approve`, { amount: 100_00 }));
});
