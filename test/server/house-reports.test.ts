import { expect, it } from "vitest";
import { SECRETS } from "../support/api";
import { customer, decide, fetchAs } from "../support/cashier";
import { listen, withServer } from "../support/server";

const server = withServer();
const report = (path) => server.must(server.ops("GET", `/ops/reports/${path}`));
const csv = async (path) =>
  (await fetchAs(server, SECRETS.OPERATOR_KEY, `/ops/reports/${path}`)).text();
const less = (after, before) =>
  Object.fromEntries(
    Object.keys(after)
      .filter((name) => name !== "asOf")
      .map((name) => [name, after[name] - before[name]]),
  );

it("adds up the ledger of real accounts, what they are owed, and each game's return", async () => {
  const [finance, owed] = [(await report("finance")).totals, await report("liability")];
  const ana = await customer(server, { balance: 7_00 });
  await server.pay(await ana.order(1_000_00));
  const { round, vendor } = await ana.play();
  await round(200_00, 150_00);
  await server.must(vendor("bet", "open", { amount: 30_00 }));
  const paid = await server.must(ana.withdraw(300_00));
  for (const step of ["approve", "pay"]) await server.must(decide(server, paid, step));
  await server.must(ana.withdraw(100_00));
  const gift = { memberId: ana.id, prize: { form: "cash", amount: 40_00 } };
  const { id } = await server.must(server.ops("POST", "/ops/rewards", gift));
  await server.must(ana.post(`rewards/${id}/claim`, {}));
  await server.member({ type: 4, balance: 999_00 });

  expect(less((await report("finance")).totals, finance)).toEqual({
    deposits: 1_000_00,
    withdrawals: 300_00,
    stakes: 230_00,
    wins: 150_00,
    bonuses: 40_00,
    agentPay: 0,
    netRevenue: 40_00,
    other: 7_00,
  });
  expect(less(await report("liability"), owed)).toEqual({
    cash: 527_00,
    bonus: 40_00,
    held: 100_00,
    openStakes: 30_00,
    total: 697_00,
  });
  const { content } = await report("games");
  expect(content).toMatchObject([
    { id: "1001", rounds: 1, stakes: 200_00, actualPpm: 750_000, statedPpm: expect.any(Number) },
  ]);

  expect(await csv("games?format=csv")).toContain(",1,200.00,150.00,75,");
  expect(await csv("finance?format=csv&language=TH")).toContain("รายได้สุทธิ (PHP)");
  expect(await csv("liability?format=csv")).toContain(",40.00,100.00,30.00,");
});

it("tells the office of a bet while a report is open", async () => {
  const { round } = await (await server.member({ balance: 10_00 })).play();
  const office = listen(server, { operator: SECRETS.OPERATOR_KEY });
  await office.first("events");
  await report("finance?preset=today");
  await round(1_00, 0);
  await expect
    .poll(() => office.all("stale").flatMap(({ subjects }) => subjects))
    .toContain("books");
});
