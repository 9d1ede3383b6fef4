import { afterEach, expect, it } from "vitest";
import { transferBetween } from "../../src/server/modules/cashier/member-transfers";
import { customer, decide, HOUR_MS } from "../support/cashier";
import { twenty } from "../support/races";
import { range, withServer } from "../support/server";

const server = withServer();
afterEach(async () => expect(await server.audit()).toEqual({ balanced: true, problems: [] }));

it("never overdraws under 20 simultaneous withdrawals", async () => {
  const member = await customer(server, { balance: 750_00 });
  expect(await twenty(() => member.withdraw(100_00))).toEqual({ ok: 7, insufficient_funds: 13 });
  expect(await member.wallet()).toMatchObject({ balance: 50_00, held: 700_00 });
});

it("never passes a limit under 20 simultaneous deposits", async () => {
  const member = await customer(server);
  await member.limit("deposit", 550_00);
  const orderAndPay = async () => {
    const reply = await member.deposit(100_00);
    return reply.success ? server.pay(reply.value) : reply;
  };
  expect(await twenty(orderAndPay)).toEqual({ ok: 5, deposit_limit: 15 });
  expect(await member.balance()).toBe(500_00);
});

it("never passes a limit under 20 simultaneous late payments", async () => {
  const member = await customer(server);
  const orders = await Promise.all(range(1, 20).map(() => member.order(100_00)));
  await server.advance(HOUR_MS);
  await member.limit("deposit", 350_00);
  expect(await twenty((index) => server.pay(orders[index]))).toEqual({ ok: 20 });
  expect(await member.balance()).toBe(300_00);
});

it("never passes a wager limit under 20 simultaneous bets", async () => {
  const member = await customer(server, { balance: 1000_00 });
  await member.limit("wager", 65_00);
  const { vendor } = await member.play();
  expect(await twenty((index) => vendor("bet", `r${index}`, { amount: 10_00 }))).toEqual({
    ok: 6,
    wager_limit: 14,
  });
});

it("pays or gives back each held peso once, when payments race rejections", async () => {
  const member = await customer(server, { balance: 500_00 });
  const order = await server.must(member.withdraw(500_00));
  await decide(server, order, "approve");
  await twenty((index) =>
    index % 5 === 4
      ? decide(server, order, "reject", { reason: "No" })
      : decide(server, order, "pay", { amount: 50_00 }),
  );
  const { balance, held } = await member.wallet();
  expect([balance + (await member.record("lifetime")).withdrawals, held]).toEqual([500_00, 0]);
});

it("does not deadlock on transfers in both directions", async () => {
  const ids = (await Promise.all([1, 2].map(() => server.member({ balance: 100_00 })))).map(
    ({ id }) => id,
  );
  const send = (index) =>
    server.context.transact(async (tx) => {
      await transferBetween(tx, {
        fromId: ids[index % 2],
        toId: ids[1 - (index % 2)],
        amount: 1_00,
      });
      return {};
    });
  expect(await twenty(send)).toEqual({ ok: 20 });
});
