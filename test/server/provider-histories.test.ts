import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { DAY_MS, HOUR_MS } from "../support/cashier";
import { liveClient } from "../support/live-client";
import { withProviders } from "../support/stand-ins/portal";
import { centavosOf } from "../support/stand-ins/xendit";

const world = withProviders();
const { server, list } = world;

const pick = (items, { which }) => items[which % items.length];
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const inStatus = (orders, ...statuses) => orders.filter(({ status }) => statuses.includes(status));

/** What the member, Hub88 and Xendit do. Each side acts on its own books alone. */
const STEPS = {
  async deposit({ member, orders }, { amount, which }) {
    const { value: order } = await member.order(100_00 + amount);
    if (!order) return;
    orders.push(order);
    if (which % 4 === 0) await world.xendit.expire(order.id);
    await world.xendit.pay(order.id);
  },
  async round({ table, wins }, { amount, which }) {
    const round = randomUUID();
    const first = await table.bet(round, amount);
    const second = which % 2 ? await table.bet(round, 1_00) : undefined;
    if (second && which % 3 === 0) await table.rollBack(second);
    const bet = first ?? (second?.status === "TS_SUCCESS" && second);
    if (!bet) return;
    wins.push(await table.win(bet, amount * (which % 3), { round_closed: false }));
    await table.win(bet, which, { round_closed: true });
  },
  async resettle({ table, wins }, step) {
    const win = pick(inStatus(wins, "TS_SUCCESS"), step);
    if (win) await table.rollBack(win);
  },
  // These two are refused for want of funds, or for a debt.
  withdraw: ({ member }, { amount }) => member.cashOut(amount).catch(() => undefined),
  async refund({ orders }, step) {
    const order = pick(orders, step);
    if (order) await server.ops("POST", `/ops/deposits/${order.id}/refund`, { reason: "Asked" });
  },
  async settle({ sent }, step) {
    const order = pick(inStatus(sent(), "ACCEPTED", "PENDING"), step);
    const outcome = step.which % 3 ? ["SUCCEEDED"] : ["FAILED", "INVALID_DESTINATION"];
    if (order) await world.xendit.end(order, ...outcome);
  },
  async reverse({ sent }, step) {
    const paid = inStatus(sent(), "SUCCEEDED").filter(({ channel_code }) => channel_code);
    if (paid.length > 0) await world.xendit.end(pick(paid, step), "REVERSED");
  },
  async wait() {
    await Promise.all([world.hub88.flush(), world.xendit.flush(), server.advance(60_000)]);
  },
};

const step = fc.record({
  name: fc.constantFrom(...Object.keys(STEPS), "deposit", "round", "round", "withdraw", "settle"),
  amount: fc.integer({ min: 1, max: 90_00 }),
  which: fc.nat(11),
});
const faults = (...kinds) => fc.infiniteStream(fc.constantFrom(undefined, undefined, ...kinds));

it("ends with the providers' books, the ledger and the screen equal, whatever the network does", async () => {
  const { hub88, xendit } = world;
  await server.settings({ minWithdrawal: 1 });

  async function play(steps, faultsIn, faultsOut) {
    const member = await world.customer();
    const screen = liveClient(server.url, member.token);
    const launch = await member.launch();
    const before = [xendit.payments.length, xendit.payouts.length, xendit.refunds.length];
    const sent = () => [...xendit.payouts.slice(before[1]), ...xendit.refunds.slice(before[2])];
    const story = { member, table: hub88.seat(launch), orders: [], wins: [], sent };

    xendit.faultIn = () => faultsIn.next().value;
    xendit.faultOut = hub88.faultOut = () => faultsOut.next().value;
    for (const next of [{ name: "deposit", amount: 1, which: 1 }, ...steps]) {
      await STEPS[next.name](story, next);
      xendit.forgetKeys();
    }

    // The network heals, but what it dropped is never sent again.
    xendit.faultIn = hub88.faultOut = () => undefined;
    xendit.faultOut = () => "drop";
    await STEPS.wait();
    const debts = (await list("debts")).filter(({ memberId }) => memberId === member.id);
    for (const { id } of debts)
      await server.ops("POST", `/ops/debts/${id}/forgive`, { reason: "Test" });
    await server.advance(HOUR_MS);
    for (const order of inStatus(sent(), "ACCEPTED", "PENDING"))
      await xendit.end(order, "SUCCEEDED");
    await server.advance(HOUR_MS);
    const theirs =
      sum(xendit.payments.slice(before[0]).map(centavosOf)) -
      sum(inStatus(sent(), "SUCCEEDED").map(centavosOf)) +
      hub88.netOf(launch.user);

    const { balance, held } = await member.wallet();
    expect(balance + held - sum(debts.map(({ owed }) => owed))).toBe(theirs);
    await expect
      .poll(() => [screen.wallet.state.balance, screen.wallet.state.held])
      .toEqual([balance, held]);
    expect(await list("provider-orders")).toEqual([]);
  }

  const histories = [
    fc.array(step, { minLength: 25, maxLength: 30 }),
    faults("down", "limited", "nonsense", "lost", undefined, undefined),
    faults("drop", "repeat", "delay", undefined),
  ].map((part) => fc.noBias(part));
  await fc.assert(fc.asyncProperty(...histories, play), {
    seed: 20,
    numRuns: 4,
    endOnFailure: true,
  });

  await server.advance(DAY_MS + HOUR_MS);
  // A refund that failed is the operator's to follow up.
  expect((await list("differences?pageSize=100")).filter(({ kind }) => kind !== "refund")).toEqual(
    [],
  );
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
  const reasons = await server.query(
    "select distinct reason from transfers where reason in ('winReturn', 'depositRefund') union select kind from withdrawal_steps",
  );
  expect(reasons.map(({ reason }) => reason)).toEqual(
    expect.arrayContaining(["winReturn", "depositRefund", "paid", "failed", "reversed"]),
  );
});
