import { describe, expect, it } from "vitest";
import { signature } from "../support/api";
import { exported } from "../support/cashier";
import { freshDatabase, range, serve, withServer } from "../support/server";

const server = withServer();
const statusOf = async (member, { id }) => (await member.get(`/wps/v2/deposits/${id}`)).status;
const typesOf = async (member) => (await member.events()).map(({ type }) => type);

it("frees a limit's room when an order is cancelled, but lets no more in by it", async () => {
  const [member, other] = [await server.member(), await server.member()];
  await server.must(
    member.call("PUT", "/wps/v2/limits", { kind: "deposit", period: "day", amount: 500_00 }),
  );
  const cancel = (who, { id }) => who.call("POST", `/wps/v2/deposits/${id}/cancel`, {});
  const first = await member.order(400_00);
  expect((await cancel(other, first)).errorCode).toBe("deposit_not_found");
  expect((await cancel(member, first)).value.status).toBe("cancelled");

  const second = await member.order(400_00);
  await server.pay(first);
  await server.pay(second);
  expect((await cancel(member, second)).value.status).toBe("credited");
  expect([await statusOf(member, first), await member.balance()]).toEqual(["review", 400_00]);
  expect((await exported(server, member, "deposits")).rows[0]).toContain("Sandbox Pay");
});

it("credits a paid deposit, and writes to the member in their language", async () => {
  const member = await server.member();
  await member.call("PUT", "/wps/v2/member/language", { language: "TH" });
  const order = await member.order(1000_50);
  expect([order.paymentUrl, await member.balance()]).toEqual([
    `${server.url}/sandbox/pay#${order.id}`,
    0,
  ]);

  await server.send("POST", `/sandbox/payments/${order.id}`, { body: { status: "paid" } });
  expect(await member.events()).toMatchObject([
    {
      type: "deposit.credited",
      data: { id: order.id, amount: 1000_50, wallet: { balance: 1000_50 } },
    },
    {
      type: "message.received",
      data: { reports: "deposit.credited", badges: { messages: 1, version: 2 } },
    },
  ]);
  expect((await member.get("/wps/v2/messages")).content[0].content).toMatch(/^เงินฝาก ₱1,000\.50/);
});

it("credits once for the same callback ten times at once, and again after a restart", async () => {
  const first = await serve(await freshDatabase({ seeded: true }));
  const member = await first.member();
  const order = await member.order(100_00);
  const replies = await Promise.all(range(1, 10).map(() => first.pay(order)));
  await first.stop();

  const second = await serve(first.env);
  replies.push(await second.pay(order));
  const { value } = await second.send("GET", "/wps/v2/live/snapshot", { token: member.token });
  await second.stop();

  expect(replies.map(({ status }) => status)).toEqual(Array(11).fill(200));
  expect(value).toMatchObject({ seq: 2, wallet: { balance: 100_00 }, badges: { messages: 1 } });
});

it.each([
  ["none", () => ({})],
  ["by another key", (payload) => signature(payload, { key: "another" })],
  ["of another body", (payload) => signature(`${payload} `)],
  ["ten minutes old", (payload) => signature(payload, { atMs: Date.now() - 600_000 })],
])("refuses a hook whose signature is %s", async (_case, sign) => {
  const member = await server.member();
  const order = await member.order(100_00);
  const raw = JSON.stringify({ depositId: order.id, amount: 100_00, status: "paid" });
  const reply = await server.send("POST", "/hooks/payments/sandbox", { raw, headers: sign(raw) });
  expect([reply.status, await statusOf(member, order)]).toEqual([401, "pending"]);
});

describe("a deposit's states", () => {
  it("let a payment follow a failure, and nothing follow a credit", async () => {
    const member = await server.member();
    const order = await member.order(100_00);
    for (const status of ["failed", "failed", "paid", "failed", "paid"])
      await server.pay(order, status);

    expect(await typesOf(member)).toEqual([
      "deposit.failed",
      "message.received",
      "deposit.credited",
      "message.received",
    ]);
    expect([await statusOf(member, order), await member.balance()]).toEqual(["credited", 100_00]);
  });

  it("expire after 30 minutes, and still take a late payment", async () => {
    const member = await server.member();
    const order = await member.order(100_00);
    await server.advance(25 * 60_000);
    expect(await statusOf(member, order)).toBe("pending");
    await server.advance(5 * 60_000);
    expect(await member.events()).toMatchObject([
      { type: "deposit.failed", data: { expired: true } },
    ]);

    await server.pay(order);
    expect(await member.balance()).toBe(100_00);
  });

  it("hold another amount for review, and tell the member once", async () => {
    const member = await server.member();
    const order = await member.order(100_00);
    for (const amount of [99_00, 99_00, 100_00]) await server.pay({ ...order, amount });
    expect([await statusOf(member, order), await member.balance(), await typesOf(member)]).toEqual([
      "review",
      0,
      ["message.received"],
    ]);
  });
});

it.each([
  [{ amount: 99_99 }, "amount_out_of_range"],
  [{ amount: 50_000_01 }, "amount_out_of_range"],
  [{ amount: -100_00 }, "invalid_request"],
  [{ channel: "constructor" }, "invalid_request"],
])("refuses the order %j", async (fields, errorCode) => {
  const member = await server.member();
  const reply = await member.call("POST", "/wps/v2/deposits", {
    amount: 100_00,
    channel: "sandbox",
    ...fields,
  });
  expect(reply).toMatchObject({ status: 400, errorCode });
});

it("keeps each member's orders, keys and outcomes to themselves", async () => {
  const [owner, other] = await Promise.all([server.member(), server.member()]);
  const orderBy = async ({ call }) =>
    (await call("POST", "/wps/v2/deposits", { amount: 100_00, channel: "sandbox" }, "same")).value;
  const outcomeFor = ({ get }) => get("/wps/v2/outcomes?call=POST+/wps/v2/deposits&key=same");

  const order = await orderBy(owner);
  expect([await outcomeFor(owner), await outcomeFor(other)]).toEqual([
    { committed: true, result: order },
    { committed: false },
  ]);
  expect((await orderBy(other)).id).not.toBe(order.id);
  expect((await other.call("GET", `/wps/v2/deposits/${order.id}`)).status).toBe(404);
});
