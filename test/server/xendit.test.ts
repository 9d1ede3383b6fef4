import { afterAll, describe, expect, it } from "vitest";
import { DAY_MS, decide, HOUR_MS } from "../support/cashier";
import { promote } from "../support/rewards";
import { withProviders } from "../support/stand-ins/portal";

const world = withProviders();
const { server, list } = world;
const MINUTE_MS = 60_000;
afterAll(async () => expect((await server.audit()).problems).toEqual([]));

const differencesOf = async (reference) =>
  (await list("differences?pageSize=100")).filter((row) => row.reference === reference);
const stepsOf = async (member, withdrawal) =>
  (await member.withdrawal(withdrawal)).steps.map(({ kind }) => kind).join(" ");

async function ordered(amount = 1_024_10, fields = {}) {
  const member = await world.customer(fields);
  return { member, order: await server.must(member.order(amount)) };
}

describe("a deposit", () => {
  it("is ordered in pesos, on the channels that take its amount, and credited once", async () => {
    const { xendit } = world;
    const { member, order } = await ordered();
    expect(xendit.sessionOf(order.id)).toMatchObject({
      amount: 1024.1,
      allowed_payment_channels: ["GCASH", "PAYMAYA", "QRPH"],
      payment_link_url: order.paymentUrl,
    });
    const failure = { reference_id: order.id, status: "FAILED" };
    expect(await xendit.notify("payment.failure", failure)).toBe(200);
    expect(await member.statusOf(order)).toBe("pending");

    xendit.faultOut = () => "repeat";
    await xendit.pay(order.id);
    await server.advance(HOUR_MS);
    expect((await member.record("deposits")).content).toMatchObject([
      { status: "credited", amount: 1_024_10, title: "GCash, Maya, QR Ph" },
    ]);
    expect(await member.balance()).toBe(1_024_10);
  });

  it("is found by polling when no webhook comes, also after it has expired", async () => {
    const { xendit } = world;
    const [timely, late] = [await ordered(), await ordered()];
    await xendit.expire(late.order.id);
    expect(await late.member.statusOf(late.order)).toBe("expired");
    xendit.faultOut = () => "delay";
    for (const { order } of [timely, late]) await xendit.pay(order.id);
    await server.advance(MINUTE_MS);
    const balances = async () => [await timely.member.balance(), await late.member.balance()];
    expect(await balances()).toEqual([1_024_10, 1_024_10]);
    await xendit.flush();
    expect([await balances(), await list("deposits?status=review")]).toEqual([
      [1_024_10, 1_024_10],
      [],
    ]);
  });

  it("leaves no difference if a payment does not carry its session's reference", async () => {
    const { xendit } = world;
    const { member, order } = await ordered();
    const paid = { payment_id: "py-foreign", status: "SUCCEEDED", request_amount: 1024.1 };
    const capture = () => xendit.notify("payment.capture", { ...paid, reference_id: "theirs" });
    await capture();
    const session = { ...xendit.sessionOf(order.id), ...paid, status: "COMPLETED" };
    await xendit.notify("payment_session.completed", session);
    await capture();
    expect([await member.balance(), await differencesOf("py-foreign")]).toEqual([1_024_10, []]);
  });

  it("is not credited by a wrong token, nonsense, or another currency", async () => {
    const { xendit } = world;
    const { member, order } = await ordered();
    const capture = { reference_id: order.id, status: "SUCCEEDED", request_amount: 1024.1 };
    expect([
      await xendit.notify("payment.capture", { ...capture, payment_id: "a" }, { forged: true }),
      await xendit.notify("payment.capture", capture),
      await xendit.notify("payment.capture", { ...capture, payment_id: "usd", currency: "USD" }),
      await xendit.notify("payment.capture", {
        ...capture,
        payment_id: "stray",
        reference_id: "x",
      }),
      await member.balance(),
    ]).toEqual([401, 400, 200, 200, 0]);
    expect([await differencesOf("usd"), await differencesOf("stray")]).toMatchObject([
      [{ kind: "payment", note: "USD" }],
      [{ kind: "payment", ours: null, theirs: 1_024_10 }],
    ]);
  });

  it.each(["down", "limited", "nonsense", "lost"])(
    "is refused plainly while Xendit is %s",
    async (fault) => {
      const member = await world.customer();
      world.xendit.failNext(/POST .sessions/, fault);
      expect(await member.order(100_00)).toMatchObject({
        status: 503,
        errorCode: "provider_unavailable",
      });
      expect((await member.record("deposits")).content).toEqual([]);
      expect(JSON.stringify(await list("providers"))).not.toContain(
        world.xendit.env.XENDIT_SECRET_KEY,
      );
    },
  );
});

describe("a payout", () => {
  async function cashedOut(decision) {
    const member = await world.customer({ balance: 1_000_00 });
    const before = world.xendit.payouts.length;
    const withdrawal = await member.cashOut(500_29, decision);
    const made = () => world.xendit.payouts.slice(before);
    return { member, withdrawal, made, steps: () => stepsOf(member, withdrawal) };
  }

  it("is sent on approval, and given back once when it is reversed days later with no word", async () => {
    const { xendit } = world;
    const { member, withdrawal, made, steps } = await cashedOut();
    expect(made()).toMatchObject([
      {
        amount: 500.29,
        channel_code: "PH_GCASH",
        channel_properties: { account_number: "09171234567", account_holder_name: "Ana Cruz" },
      },
    ]);
    await decide(server, withdrawal, "approve");
    for (const action of ["pay", "reject", "send"])
      expect((await decide(server, withdrawal, action, { reason: "No" })).status).toBe(409);
    expect([
      await list("withdrawals?status=payable"),
      await list("withdrawals?status=sending"),
    ]).toMatchObject([[], [{ id: withdrawal.id, payer: "xendit" }]]);

    await xendit.end(made()[0], "SUCCEEDED");
    await server.advance(3 * DAY_MS);
    xendit.faultOut = () => "delay";
    await xendit.end(made()[0], "REVERSED");
    await server.advance(DAY_MS);
    expect(await member.wallet()).toMatchObject({ balance: 1_000_00, held: 0 });
    await xendit.flush();
    expect([await steps(), await member.balance(), made().length]).toEqual([
      "requested approved sent paid timedOut reversed",
      1_000_00,
      1,
    ]);
    const told = (await member.events()).filter(({ type }) => type === "withdrawal.updated");
    expect(told.map(({ data }) => data.step.kind).join(" ")).toBe(await steps());
  });

  it("whose answer was lost is not sent again, even when Xendit has forgotten its key", async () => {
    const { xendit } = world;
    xendit.failNext(/POST .v2.payouts/, "lost");
    const { made, steps } = await cashedOut();
    xendit.forgetKeys();
    xendit.failNext(/GET .v2.payouts/, "down", "nonsense", "limited");
    for (let turn = 0; turn < 5; turn++) await server.advance(10 * MINUTE_MS);
    expect([made().length, await steps()]).toEqual([1, "requested approved sent"]);
    await xendit.end(made()[0], "SUCCEEDED");
  });

  it("is not sent again after a restore has undone its approval", async () => {
    const { withdrawal, made, steps } = await cashedOut();
    made()[0].status = "SUCCEEDED";
    world.xendit.forgetKeys();
    await server.query(`delete from provider_orders where withdrawal_id = '${withdrawal.id}'`);
    await server.must(decide(server, withdrawal, "send"));
    await server.advance(0);
    expect([made().length, await steps()]).toEqual([1, "requested approved sent sent paid"]);
  });

  it("waits while a debt has arisen since its approval", async () => {
    const { member, order } = await ordered(200_00);
    await world.xendit.pay(order.id);
    const before = world.xendit.payouts.length;
    world.xendit.faultIn = () => "down";
    await member.cashOut(200_00);
    await server.must(
      server.ops("POST", `/ops/deposits/${order.id}/chargeback`, { reason: "Bank" }),
    );
    world.xendit.faultIn = () => undefined;
    await server.advance(10 * MINUTE_MS);
    expect(world.xendit.payouts.length).toBe(before);
    const [debt] = await list("debts");
    await server.must(server.ops("POST", `/ops/debts/${debt.id}/forgive`, { reason: "Won" }));
    await server.advance(10 * MINUTE_MS);
    await world.xendit.end(world.xendit.payouts[before], "SUCCEEDED");
  });

  it("waits while its member has been locked since its approval", async () => {
    const { xendit } = world;
    xendit.faultIn = () => "down";
    const { member, made } = await cashedOut();
    await server.must(server.ops("POST", `/ops/members/${member.id}/lock`, { reason: "Fraud" }));
    xendit.faultIn = () => undefined;
    await server.advance(10 * MINUTE_MS);
    expect(made()).toEqual([]);
    await server.must(server.ops("POST", `/ops/members/${member.id}/unlock`, {}));
    await server.advance(10 * MINUTE_MS);
    await xendit.end(made()[0], "SUCCEEDED");
  });

  it("is not sent again when the operator gave up on one that Xendit had taken", async () => {
    const { xendit } = world;
    const settle = async (outcome) => {
      const [{ id }] = await list("provider-orders");
      const path = `/ops/provider-orders/${id}/settle`;
      await server.must(server.ops("POST", path, { outcome, reason: "No answer" }));
    };
    xendit.failNext(/POST .v2.payouts/, "lost");
    const { member, withdrawal, made } = await cashedOut();
    await settle("failed");
    await server.must(decide(server, withdrawal, "send"));
    await server.advance(0);
    await xendit.end(made()[0], "SUCCEEDED");
    await server.advance(10 * MINUTE_MS);
    expect(made()).toHaveLength(1);

    await settle("failed");
    for (const action of ["send", "reject"]) {
      const { errorCode } = await decide(server, withdrawal, action, { reason: "No" });
      expect(errorCode).toBe("payout_in_doubt");
    }
    await server.must(decide(server, withdrawal, "pay"));
    expect(await member.wallet()).toMatchObject({ balance: 499_71, held: 0 });
  });

  it("that never arrived is sent again, and goes to the operator if that takes an hour", async () => {
    const { xendit } = world;
    xendit.faultIn = () => "down";
    const { made } = await cashedOut();
    await server.advance(HOUR_MS);
    const [{ id, isAccepted }] = await list("provider-orders");
    expect([isAccepted, await differencesOf(id)]).toMatchObject([false, [{ kind: "unconfirmed" }]]);
    xendit.faultIn = () => undefined;
    await server.advance(10 * MINUTE_MS);
    await xendit.end(made()[0], "SUCCEEDED");
    expect([made().length, await differencesOf(id), await list("provider-orders")]).toEqual([
      1,
      [],
      [],
    ]);
  });

  it("that fails goes back to the member, or to the operator if it may work another time", async () => {
    const { member, withdrawal, made, steps } = await cashedOut();
    await world.xendit.end(made()[0], "FAILED", "INSUFFICIENT_BALANCE");
    expect(await list("withdrawals?status=payable")).toMatchObject([{ id: withdrawal.id }]);
    await server.must(decide(server, withdrawal, "send"));
    await server.advance(0);
    await world.xendit.end(made()[1], "FAILED", "INVALID_DESTINATION");
    expect([await steps(), await member.balance()]).toEqual([
      "requested approved sent delayed sent failed",
      1_000_00,
    ]);
  });

  it("takes a reversal that overtakes the success, in version 3's centavos too", async () => {
    const { member, made, steps } = await cashedOut();
    const { reference_id } = made()[0];
    await world.xendit.notify("v3_payout.reversed", {
      reference_id,
      status: "REVERSED",
      source_amount: 500_29,
    });
    await world.xendit.end(made()[0], "SUCCEEDED");
    expect([await steps(), await member.balance()]).toEqual([
      "requested approved sent paid reversed",
      1_000_00,
    ]);
  });

  it("is not given back twice by a dispute and a reversal", async () => {
    const { member, withdrawal, made } = await cashedOut();
    await world.xendit.end(made()[0], "SUCCEEDED");
    const [{ id: partId }] = (await member.withdrawal(withdrawal)).parts;
    const proofIds = [(await server.must(member.upload())).id];
    await server.must(member.post(`withdrawals/${withdrawal.id}/dispute`, { partId, proofIds }));
    await server.must(decide(server, withdrawal, "resolve", { outcome: "refunded" }));
    await world.xendit.end(made()[0], "REVERSED");
    expect(await member.balance()).toBe(1_000_00);
  });

  it("moves no money on a word that contradicts the record", async () => {
    const { member, made } = await cashedOut();
    const [payout] = made();
    const id = payout.reference_id;
    await world.xendit.notify("payout.succeeded", { ...payout, status: "SUCCEEDED", amount: 5 });
    expect(await differencesOf(id)).toMatchObject([{ ours: 500_29, theirs: 5_00 }]);
    await server.must(
      server.ops("POST", `/ops/provider-orders/${id}/settle`, {
        outcome: "failed",
        reason: "Seen",
      }),
    );
    payout.status = "SUCCEEDED";
    await server.advance(HOUR_MS);
    expect(await differencesOf(id)).toMatchObject([{ ours: 0, theirs: 500_29 }]);
    expect(await member.wallet()).toMatchObject({ balance: 499_71, held: 500_29 });
  });

  it("is left to the operator if they ask, or Xendit does not know the bank", async () => {
    const { member, withdrawal, made } = await cashedOut({ byHand: true });
    const other = await server.must(member.withdraw(100_00));
    await server.must(decide(server, other, "approve"));
    expect((await decide(server, other, "send")).errorCode).toBe("no_provider");
    await server.must(decide(server, withdrawal, "pay"));
    expect(made()).toEqual([]);
  });
});

describe("giving a deposit back", () => {
  const giveBack = ({ id }, how, body) =>
    server.ops("POST", `/ops/deposits/${id}/${how}`, { reason: "Asked", ...body });

  it("refunds one under review once, and credits nothing", async () => {
    const { xendit } = world;
    const { member, order } = await ordered(200_00);
    await xendit.pay(order.id, { amount: 150 });
    xendit.failNext(/POST .refunds/, "lost");
    expect((await giveBack(order, "refund")).value.amount).toBe(150_00);
    expect((await giveBack(order, "refund")).errorCode).toBe("nothing_to_return");
    await server.advance(0);
    xendit.forgetKeys();
    await server.advance(MINUTE_MS);
    expect(xendit.refunds).toMatchObject([{ amount: 150 }]);
    await xendit.end(xendit.refunds[0], "SUCCEEDED");
    expect([await member.statusOf(order), await member.balance()]).toEqual(["failed", 0]);
    expect((await member.get("/wps/v2/messages")).content[0].title).toBe(
      "Your deposit was refunded",
    );
  });

  it("takes a credited one out of the wallet, and puts it back if the refund fails", async () => {
    const { member, order } = await ordered(200_00);
    await world.xendit.pay(order.id, { channel_code: "QRPH" });
    await member.adjust(-1);
    expect((await giveBack(order, "refund")).errorCode).toBe("insufficient_funds");
    await member.adjust(1);
    world.xendit.faultIn = () => "down";
    await server.must(giveBack(order, "refund"));
    await server.advance(0);
    expect(await member.balance()).toBe(0);
    world.xendit.faultIn = () => undefined;
    await server.advance(10 * MINUTE_MS);
    expect(await member.balance()).toBe(200_00);
    expect(await list("differences?pageSize=100")).toContainEqual(
      expect.objectContaining({
        kind: "refund",
        memberId: member.id,
        note: "REFUND_NOT_SUPPORTED",
      }),
    );
  });

  it("records a chargeback, with a debt for what is gone, and forfeits the deposit's bonus", async () => {
    const member = await world.customer();
    const offer = { kind: "deposit", ratePpm: 1_000_000, minDeposit: 1, maxBonus: 1_000_00 };
    await server.must(member.post(`promotions/${await promote(server, offer)}/join`, {}));
    const order = await server.must(member.order(300_00));
    await world.xendit.pay(order.id);
    await member.adjust(-200_00);
    const waiting = async () => (await member.get("/wps/v2/rewards")).waiting.length;
    expect(await waiting()).toBe(1);

    expect((await giveBack(order, "chargeback", { amount: 300_01 })).status).toBe(400);
    await server.must(giveBack(order, "chargeback"));
    expect((await giveBack(order, "chargeback")).errorCode).toBe("nothing_to_return");
    expect([await member.balance(), await waiting(), await list("debts")]).toMatchObject([
      0,
      0,
      [{ cause: "chargeback", owed: 200_00 }],
    ]);
    expect(await member.get("/wps/v2/records/lifetime")).toMatchObject({ deposits: 0 });
  });
});
