import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/protocol/settings";
import { daysIn, resolveRange } from "../../src/server/reports/date-range";
import { adjust } from "../../src/server/modules/wallet/adjustments";
import { customer, DAY_MS, exported } from "../support/cashier";
import { range, withServer } from "../support/server";

const server = withServer();
const amountsOf = ({ content }) => content.map(({ amount }) => amount);
const adjustWith = ({ id }, amount, reason) =>
  server.must(server.ops("POST", "/ops/adjustments", { memberId: id, amount, reason }));

describe("a date range", () => {
  // A Monday, half past midnight in Manila, where it is still Sunday in UTC.
  const now = new Date("2026-03-01T16:30:00Z");
  const resolve = (asked, settings) =>
    resolveRange({ preset: "all", ...asked }, now, { ...DEFAULT_SETTINGS, ...settings });

  it.each([
    [{ preset: "today" }, "2026-03-02", "2026-03-02"],
    [{ preset: "yesterday" }, "2026-03-01", "2026-03-01"],
    [{ preset: "last7Days" }, "2026-02-24", "2026-03-02"],
    [{ preset: "last30Days" }, "2026-02-01", "2026-03-02"],
    [{ preset: "thisWeek" }, "2026-03-02", "2026-03-02"],
    [{ preset: "lastWeek" }, "2026-02-23", "2026-03-01"],
    [{ preset: "thisMonth" }, "2026-03-01", "2026-03-02"],
    [{ preset: "lastMonth" }, "2026-02-01", "2026-02-28"],
    [{}, "2025-03-02", "2026-03-02"],
    [{ preset: "today", from: "2026-01-31", to: "2026-01-31" }, "2026-01-31", "2026-01-31"],
    [{ from: "0001-01-01", to: "9999-12-31" }, "2025-03-02", "2026-03-02"],
  ])("%j is read in the merchant's time zone", (asked, from, to) => {
    const { start, end, days } = resolve(asked);
    expect(days).toMatchObject({ from, to });
    expect([+start, +end]).toEqual([
      Date.parse(`${from}T00:00+08:00`),
      Date.parse(`${to}T00:00+08:00`) + DAY_MS,
    ]);
  });

  it("has a day of 23 hours where summer time begins at midnight", () => {
    const timeZone = "America/Santiago";
    const days = daysIn(resolve({ from: "2025-09-06", to: "2025-09-08" }, { timeZone }), timeZone);
    expect(days.map(({ at }) => at.toISOString().slice(5, 13))).toEqual([
      "09-06T04",
      "09-07T04",
      "09-08T03",
    ]);
  });

  it.each([
    "from=2026-02-30",
    "from=yesterday",
    "from=2026-03-02&to=2026-03-01",
    "sort=remark",
    "pageSize=101",
  ])("refuses %s by name", async (query) => {
    const member = await server.member();
    const reply = await member.call("GET", `/wps/v2/records/transactions?${query}`);
    expect([reply.status, reply.message.split(":")[0]]).toEqual([400, query.split("=")[0]]);
  });
});

it("sorts, filters and pages, with totals over the whole range", async () => {
  const member = await customer(server);
  for (const amount of [30_00, -5_00, 20_00]) await member.adjust(amount);
  await (await member.play()).round(1_00, 0);

  const page = await member.record("transactions", { pageSize: 3, pageNo: 2 });
  expect(page).toMatchObject({
    content: [{ amount: 30_00, balanceAfter: 30_00, remark: "Test" }],
    totalPages: 2,
    totals: { moneyIn: 50_00, moneyOut: 6_00, net: 44_00 },
  });
  const sorted = await member.record("transactions", {
    type: "adjustment",
    sort: "amount",
    order: "asc",
  });
  expect(amountsOf(sorted)).toEqual([-5_00, 20_00, 30_00]);
  expect((await (await customer(server)).record("transactions")).totalRows).toBe(0);
});

it("keeps a reader's pages still while entries arrive, and counts those", async () => {
  const member = await customer(server);
  for (const amount of range(1, 4)) await member.adjust(amount);
  const { asOf: until } = await member.record("transactions");
  await server.advance(1_000);
  await member.adjust(5);

  const page = await member.record("transactions", { until, pageSize: 2, pageNo: 2 });
  expect([amountsOf(page), page.newer, page.totalPages, page.totals.net]).toEqual([
    [2, 1],
    1,
    2,
    15,
  ]);
});

it("tells each round's outcome", async () => {
  const member = await customer(server, { balance: 100_00 });
  const { round, vendor } = await member.play();
  for (const payout of [25_00, 10_00, 4_00]) await round(10_00, payout);
  await vendor("bet", "open", { amount: 3_00 });
  await vendor("bet", "undone", { amount: 7_00, transactionId: member.id });
  await vendor("rollback", "undone", { betTransactionId: member.id });

  const { content, totals } = await member.record("bets", { sort: "net" });
  expect(content.map(({ status }) => status).sort()).toEqual([
    "cancelled",
    "even",
    "lost",
    "open",
    "won",
  ]);
  expect(totals).toEqual({ stake: 33_00, payout: 39_00, net: 6_00 });
  expect((await member.record("bets", { status: "lost", gameType: "RNG" })).totals.net).toBe(-6_00);
  expect((await member.record("bets", { gameType: "LIVE" })).totalRows).toBe(0);
});

it("adds profit up by the merchant's days, reaches back 12 months, and remembers a lifetime", async () => {
  const member = await customer(server);
  const { now } = await server.advance(1);
  const untilMidnightMs = DAY_MS - ((Date.parse(now) + 8 * 60 * 60_000) % DAY_MS);
  await server.advance(untilMidnightMs + DAY_MS - 10 * 60_000);
  await server.pay(await member.order(500_00));
  const { round } = await member.play();
  await round(100_00, 0);
  await server.advance(20 * 60_000);
  await round(50_00, 80_00);

  expect((await member.record("profit", { order: "asc" })).content).toMatchObject([
    { deposits: 500_00, stakes: 100_00, wins: 0, result: -100_00 },
    { deposits: 0, stakes: 50_00, wins: 80_00, result: 30_00 },
  ]);
  expect((await member.record("profit", { preset: "yesterday" })).totals.result).toBe(-100_00);
  expect((await exported(server, member, "profit")).rows.map((row) => row.at(-1))).toEqual([
    "30.00",
    "-100.00",
  ]);

  await server.advance(368 * DAY_MS);
  expect((await member.record("profit")).totalRows).toBe(0);
  expect((await member.record("lifetime")).netDeposits).toBe(500_00);
});

describe("an export", () => {
  it("opens right in Excel: a BOM, Thai, a formula as text, a loss as a number", async () => {
    const member = await customer(server, { balance: 100_00 });
    const remarks = ["=1+1", "@SUM(A1)", "＝1+1", "-2+3", 'น้ำ "ใจ", ดี\nบรรทัดใหม่', "a;=1+1"];
    for (const remark of remarks) await adjustWith(member, remark === "=1+1" ? -75_50 : 1, remark);

    const { headers, bytes, heading, rows } = await exported(server, member, "transactions", {
      order: "asc",
    });
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
    expect(headers.get("content-disposition")).toMatch(
      /^attachment; filename="transactions-.*\.csv"$/,
    );
    expect([heading[0], heading[5]]).toEqual(["Time (Asia/Manila)", "Amount (PHP)"]);
    expect(rows.slice(1).map((row) => row[2])).toEqual([
      ...remarks.slice(0, 4).map((remark) => `'${remark}`),
      ...remarks.slice(4),
    ]);
    expect(bytes.toString()).toContain(",-75.50,24.50,");
    expect(bytes.toString()).toContain('"a;=1+1"');
  });

  it("has the same Gregorian dates and rows in Thai, under Thai headings", async () => {
    const member = await customer(server, { balance: 100_00 });
    const { days, content } = await member.record("transactions");
    const today = { from: days.latest, to: days.latest };
    const english = await exported(server, member, "transactions", today);
    await member.call("PUT", "/wps/v2/member/language", { language: "TH" });
    const thai = await exported(server, member, "transactions", today);

    expect(thai.heading[1]).toBe("ประเภท");
    const onAnotherDevice = await exported(server, member, "transactions", { language: "EN" });
    expect(onAnotherDevice.heading).toEqual(english.heading);
    expect(thai.rows.map(([time]) => time)).toEqual(english.rows.map(([time]) => time));
    const inManila = Date.parse(`${thai.rows[0][0].replace(" ", "T")}+08:00`);
    expect(inManila).toBe(Math.floor(Date.parse(content[0].at) / 1000) * 1000);
  });

  it.each(["asc", "desc"])(
    "has every row once across chunks that share a moment (%s)",
    async (order) => {
      const member = await customer(server);
      await server.context.transact(async (tx) => {
        for (let entry = 0; entry < 1_050; entry++)
          await adjust(tx, { memberId: member.id, amount: 1_00, reason: "x" });
      });
      const { rows } = await exported(server, member, "transactions", { order });
      const balances = rows.map((row) => Number(row[6]));
      expect(order === "asc" ? balances : balances.reverse()).toEqual(range(1, 1_050));
    },
  );
});
