import { beforeAll, expect, it, onTestFinished } from "vitest";
import { settleRound } from "../../src/server/modules/play/rounds/rounds";
import { countRounds } from "../../src/server/modules/play/rounds/settled-rounds";
import { DAY_MS } from "../support/cashier";
import { addGoods, RATES, shopper } from "../support/mall";
import { range, withServer } from "../support/server";

const server = withServer();
beforeAll(() => server.settings(RATES));

const BALANCED = { balanced: true, problems: [] };
const decide = ({ id }, action, body = {}) =>
  server.ops("POST", `/ops/redemptions/${id}/${action}`, body);

it("earns points by valid bets alone, within a moment, and loses no stake to rounding", async () => {
  const ana = await shopper(server, { balance: 1_000_00 });
  const { round, vendor } = await ana.play();
  await server.must(vendor("bet", "open", { amount: 100_00 }));
  await server.must(vendor("bet", "undone", { amount: 100_00, transactionId: "undone-bet" }));
  await server.must(vendor("rollback", "undone", { betTransactionId: "undone-bet" }));
  await round(25_00, 0);
  await expect.poll(() => ana.points(), { timeout: 10_000 }).toBe(2);
  await round(7_00, 50_00);
  await server.advance(1);

  expect(await ana.relay("MCS2_getPointBalance")).toEqual({ points: 3, progress: 2_00 });
  const told = (await ana.events()).filter(({ type }) => type === "points.changed");
  expect(told.map(({ data }) => data)).toEqual([
    { reason: "earned", change: 2, points: 2 },
    { reason: "earned", change: 1, points: 3 },
  ]);
  expect(await server.audit()).toEqual(BALANCED);
});

it("counts each round once when the queue is long enough to give way to play", async () => {
  const members = await Promise.all(range(1, 25).map(() => shopper(server, { balance: 20_00 })));
  const games = await Promise.all(members.map((member) => member.play()));
  await Promise.all(games.map(({ vendor }) => server.must(vendor("bet", "r", { amount: 20_00 }))));
  // One transaction, so that the job finds them all in its queue at once.
  await server.context.transact(async (tx) => {
    for (const { gameToken } of games) {
      const win = { provider: "sandbox", gameToken, roundId: "r", amount: 0 };
      await settleRound(tx, { ...win, transactionId: crypto.randomUUID() });
    }
  });
  await Promise.all([countRounds(server.context), server.advance(0)]);
  expect(await Promise.all(members.map((member) => member.points()))).toEqual(Array(25).fill(2));
});

it("counts points as money in no record", async () => {
  const ana = await shopper(server, { balance: 10_00, points: 5_000 });
  expect((await ana.get("/wps/v2/records/transactions")).totals).toEqual({
    moneyIn: 10_00,
    moneyOut: 0,
    net: 10_00,
  });
  expect((await ana.get("/wps/v2/records/profit")).totals.other).toBe(10_00);
  expect((await ana.snapshot()).wallet).toMatchObject({ balance: 10_00, version: 1 });
  expect((await ana.relay("GCS_merchantWallet")).wallets).toEqual([]);
});

it("redeems once per key, and gives points, money and stock back on rejection", async () => {
  const goods = await addGoods(server, { amount: 3_00 });
  const ana = await shopper(server, { balance: 10_00, points: 350 });
  const holdings = async () => [await ana.points(), await ana.balance(), await goods.stock()];
  const { seq } = await ana.snapshot();

  const order = await server.must(ana.redeem(goods, { quantity: 2, delivery: "Pier 4" }, "key"));
  expect(await server.must(ana.redeem(goods, { quantity: 2, delivery: "Pier 4" }, "key"))).toEqual(
    order,
  );
  expect(await holdings()).toEqual([150, 4_00, 3]);
  expect((await ana.events(seq)).map(({ type, data }) => [type, "wallet" in data])).toEqual([
    ["points.changed", false],
    ["wallet.changed", true],
  ]);
  const queue = await server.must(server.ops("GET", "/ops/redemptions?status=pending"));
  expect(queue.content).toMatchObject([
    { id: order.id, username: ana.username, delivery: "Pier 4" },
  ]);

  const second = await server.must(ana.redeem(goods));
  await server.must(decide(second, "approve", { remark: "Code 1234" }));
  await server.must(decide(order, "reject", { reason: "No such pier" }));
  for (const decided of [order, second])
    expect((await decide(decided, "reject", { reason: "Again" })).errorCode).toBe(
      "redemption_decided",
    );
  expect(await holdings()).toEqual([250, 7_00, 4]);

  expect(await ana.relay("MCS2_getRedeemPointList?language=TH")).toMatchObject({
    totals: { points: 100, amount: 3_00 },
    content: [
      { name: "ชุดน้ำชา", status: "approved", remark: "Code 1234" },
      { quantity: 2, points: 200, amount: 6_00, status: "rejected", remark: "No such pier" },
    ],
  });
  expect(
    (await ana.relay("ODSFE2_MemTransDet")).content.map((row) => [
      row.type,
      row.change,
      row.pointsAfter,
    ]),
  ).toEqual([
    ["returned", 200, 250],
    ["redeemed", -100, 50],
    ["redeemed", -200, 150],
    ["adjusted", 350, 350],
  ]);
  expect((await ana.snapshot()).badges.messages).toBe(2);
  expect(await server.audit()).toEqual(BALANCED);
});

it("leaves the stock alone in an edit that names none", async () => {
  const goods = await addGoods(server, { stock: 3 });
  await goods.change({ points: 7, stock: undefined });
  expect(await goods.stock()).toBe(3);
  await goods.change({ stock: 9 });
  expect(await goods.stock()).toBe(9);
});

it("converts points to money", async () => {
  const ana = await shopper(server, { points: 250 });
  expect(await server.must(ana.convert(200))).toEqual({ points: 200, amount: 10_00 });
  expect([await ana.points(), await ana.balance()]).toEqual([50, 10_00]);
  expect((await ana.get("/wps/v2/records/transactions")).content).toMatchObject([
    { type: "pointsConverted" },
  ]);
  expect(await server.audit()).toEqual(BALANCED);
});

it("refuses each bad order by its cause, and moves nothing", async () => {
  const [goods, dear, withdrawn] = [
    await addGoods(server, { stock: 2 }),
    await addGoods(server, { amount: 1_00 }),
    await addGoods(server, { enabled: false }),
  ];
  const ana = await shopper(server, { points: 150 });
  const before = await ana.snapshot();
  const wrong = { paymentPassword: "000000" };

  for (const [code, send] of [
    ["insufficient_points", () => ana.redeem(goods, { quantity: 2 })],
    ["out_of_stock", () => ana.redeem(goods, { quantity: 3 })],
    ["invalid_request", () => ana.redeem(goods, { quantity: 0 })],
    ["insufficient_funds", () => ana.redeem(dear)],
    ["goods_not_found", () => ana.redeem(withdrawn)],
    ["goods_not_found", () => ana.redeem({ id: "none" })],
    ["price_changed", () => ana.redeem(goods, { price: { points: 90, amount: 0 } })],
    ["wrong_payment_password", () => ana.redeem(goods, wrong)],
    ["wrong_payment_password", () => ana.convert(100, wrong)],
    ["insufficient_points", () => ana.convert(151)],
    ["too_few_to_convert", () => ana.convert(99)],
    ["price_changed", () => ana.convert(100, { pointValue: 6 })],
  ])
    expect((await send()).errorCode).toBe(code);
  await server.settings({ pointValue: null });
  onTestFinished(() => server.settings(RATES));
  expect((await ana.convert(100)).errorCode).toBe("conversion_off");

  expect(await ana.snapshot()).toEqual(before);
  expect([await ana.points(), await goods.stock(), await dear.stock()]).toEqual([150, 2, 5]);
});

it("lets no bonus that is being wagered pay for goods", async () => {
  const ana = await shopper(server, { points: 200 });
  const gift = {
    memberId: ana.id,
    prize: { form: "cash", amount: 10_00 },
    wageringTimes: 1,
    claimDays: 1,
  };
  const { id } = await server.must(server.ops("POST", "/ops/rewards", gift));
  await server.must(ana.call("POST", `/wps/v2/rewards/${id}/claim`, {}));

  expect(
    (await ana.redeem(await addGoods(server, { amount: (await ana.balance()) - 10_00 + 1 })))
      .errorCode,
  ).toBe("insufficient_funds");
  await server.must(ana.redeem(await addGoods(server)));
});

it("gives trial and excluded members nothing, and keeps points for ever", async () => {
  const goods = await addGoods(server);
  const trial = await shopper(server, { type: 4 });
  expect((await trial.redeem(goods)).errorCode).toBe("real_account_required");

  const ana = await shopper(server, { balance: 100_00, points: 100 });
  const { vendor } = await ana.play();
  await server.must(vendor("bet", "late", { amount: 50_00 }));
  await server.must(ana.call("POST", "/wps/v2/exclusions", { days: 1 }));
  await server.must(vendor("win", "late", { amount: 0 }));
  expect((await ana.relay("MCS2_getPointReward")).list).toEqual([]);
  for (const reply of [await ana.redeem(goods), await ana.convert(100)])
    expect(reply.errorCode).toBe("excluded");

  await server.advance(366 * DAY_MS);
  expect(await ana.points()).toBe(100);
  await server.must(ana.redeem(goods));
});

it("has the audit find points that no order accounts for", async () => {
  const ana = await shopper(server, { points: 100 });
  const { id } = await server.must(ana.redeem(await addGoods(server)));
  await server.query(`update redemptions set status = 'rejected' where id = '${id}'`);
  await server.query(`update balances set amount = 7 where member_id = '${ana.id}'`);
  expect((await server.audit()).problems).toEqual([
    expect.stringContaining("Account points"),
    expect.stringContaining("points for goods"),
  ]);
});
