import { expect, it } from "vitest";
import { countPlay } from "../../src/server/modules/play/rounds/play-totals";
import { settleRound } from "../../src/server/modules/play/rounds/rounds";
import { agentsOf, DAY_MS, flat, PERIOD_MS } from "../support/agents";
import { listen, withServer } from "../support/server";

const server = withServer();
const { agent, player, sign, answer, stake, nextPeriod } = agentsOf(server);
const accrued = async (member, kind = "realtime") =>
  (await member.get(`/wps/v2/salary/accrued?kind=${kind}`)).accrual;
const statements = async (member) => (await member.get("/wps/v2/statements")).content;
const inUtc = () => server.settings({ timeZone: "UTC" });

it("pays 60.00 and 100.00 for the manual's example, as accrued, and only once", async () => {
  const a = await agent();
  const b = await agent(a, { balance: 1_000_00 });
  const [underA, underB] = [await player(a), await player(b)];
  await sign(null, a, "realtime", flat(10_000));
  await sign(a, b, "realtime", flat(6_000));
  await nextPeriod();
  const socket = listen(server, { token: a.token });

  await stake(underB, 10_000_00);
  await stake(underA, 5_000_00, 7_000_00);
  await stake(b, 1_000_00);
  await expect.poll(() => socket.topic("team").at(-1)?.data.salary.amount).toBe(100_00);
  expect(await accrued(b)).toMatchObject({ amount: 60_00, earners: [{ name: underB.username }] });

  await nextPeriod();
  expect([await a.balance(), await b.balance()]).toEqual([100_00, 60_00]);
  await expect
    .poll(() => socket.events().filter(({ type }) => type === "salary.settled"))
    .toMatchObject([{ data: { kind: "realtime", amount: 100_00, wallet: { balance: 100_00 } } }]);

  await server.advance(0);
  await nextPeriod();
  expect([await a.balance(), await b.balance()]).toEqual([100_00, 60_00]);
  expect(await accrued(a)).toMatchObject({ amount: 0, last: { amount: 100_00 } });

  const [{ id }] = await statements(a);
  expect(await a.get(`/wps/v2/statements/${id}`)).toMatchObject({
    validBet: 16_000_00,
    activeMembers: 3,
    gross: 160_00,
    shares: [{ name: b.username, amount: 60_00 }],
    amount: 100_00,
  });
  expect(await a.get(`/wps/v2/statements/${id}/bets`)).toMatchObject({
    totalRows: 3,
    totals: { counted: 16_000_00 },
  });
  const { days } = await a.get(`/wps/v2/statements/${id}/bets`);
  expect(days.from).toBe(days.to);
  expect((await b.call("GET", `/wps/v2/statements/${id}`)).errorCode).toBe("statement_not_found");
  expect((await b.get(`/wps/v2/statements/${id}/bets`)).totalRows).toBe(0);
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

it("earns from the period after acceptance to the end of the period of termination", async () => {
  const top = await agent();
  const member = await player(top);
  await nextPeriod();
  const id = await sign(null, top, "realtime", flat(10_000));
  await stake(member, 100_00);
  expect(await accrued(top)).toMatchObject({ amount: 0, startsAt: expect.any(String) });

  await nextPeriod();
  await answer(top, "realtime", id, "terminate");
  await stake(member, 200_00);
  await nextPeriod();
  await stake(member, 400_00);
  await nextPeriod();
  expect([await top.balance(), await accrued(top)]).toEqual([2_00, null]);
});

it("counts a round when it settles, and no bet that was rolled back", async () => {
  const top = await agent();
  const member = await player(top);
  await sign(null, top, "realtime", flat(10_000));
  await nextPeriod();
  const { vendor } = await member.play();
  await vendor("bet", "slow", { amount: 300_00 });
  await vendor("bet", "slow", { amount: 500_00, transactionId: "undone" });
  await vendor("rollback", "slow", { betTransactionId: "undone" });
  await nextPeriod();
  expect(await statements(top)).toEqual([]);

  await vendor("win", "slow", { amount: 0 });
  await nextPeriod();
  expect(await top.balance()).toBe(3_00);
});

it("keeps a statement of a zero payment, and tells nobody", async () => {
  const top = await agent();
  await sign(null, top, "realtime", [{ minValidBet: 500_00, minActiveMembers: 1, ratePpm: 9_000 }]);
  await nextPeriod();
  const { seq } = await top.snapshot();
  await stake(await player(top), 499_99);
  await nextPeriod();
  expect([await statements(top), await top.events(seq)]).toMatchObject([[{ amount: 0 }], []]);
});

it("rolls a round forward whose node's clock is still in a closed period", async () => {
  const top = await agent();
  const member = await player(top);
  await sign(null, top, "realtime", flat(10_000));
  await nextPeriod();
  await nextPeriod();
  await server.context.transact((tx) =>
    countPlay({ ...tx, now: new Date(+tx.now - PERIOD_MS) }, member.id, { stake: 700_00 }),
  );
  await nextPeriod();
  expect(await top.balance()).toBe(7_00);
});

it("counts a win in the new day when its node's clock is still in the closed one", async () => {
  await inUtc();
  const member = await player(await agent());
  const { gameToken, vendor } = await member.play();
  await vendor("bet", "late", { amount: 700_00 });
  const midnight = new Date(
    Math.floor(Date.parse((await nextPeriod(DAY_MS)).now) / DAY_MS) * DAY_MS,
  );
  const win = { provider: "sandbox", gameToken, transactionId: "late", roundId: "late", amount: 1 };
  await server.context.atOnce((tx) => settleRound({ ...tx, now: new Date(+midnight - 1) }, win));

  const ofMember = `where member_id = '${member.id}'`;
  expect(
    await server.query(`
      select at, stake from member_days ${ofMember} union all
      select at, stake from member_buckets ${ofMember} union all
      select settled_at, stake from rounds ${ofMember}`),
  ).toEqual(Array(3).fill({ at: midnight, stake: 700_00 }));
  expect(await member.balance()).toBe(100_000_00 - 700_00 + 1);
});

it("carries a dividend's winning day forward, and takes bonuses off", async () => {
  await inUtc();
  const top = await agent();
  const member = await player(top);
  await sign(null, top, "dividend", flat(100_000), { period: "daily" });
  await nextPeriod(DAY_MS);
  await stake(member, 100_00, 400_00);
  await server.advance(3 * DAY_MS);
  await stake(member, 1_000_00);
  await server.context.transact((tx) => countPlay(tx, member.id, { bonus: 200_00 }));
  expect(await accrued(top, "dividend")).toMatchObject({ carriedIn: -300_00, netLoss: 500_00 });

  await nextPeriod(DAY_MS);
  expect(await top.balance()).toBe(50_00);
});

it("pays each bet once when the time zone changes within a period", async () => {
  await inUtc();
  const top = await agent();
  const member = await player(top);
  await sign(null, top, "daily", flat(10_000));
  await nextPeriod(DAY_MS);
  await server.advance(DAY_MS - PERIOD_MS);
  await stake(member, 100_00);
  await nextPeriod(DAY_MS);
  await server.settings({ timeZone: "Asia/Manila" });
  await stake(member, 200_00);
  expect((await accrued(top, "daily")).amount).toBe(2_00);
  await server.advance(2 * DAY_MS);
  expect(await top.balance()).toBe(3_00);
});

it("lets a demo skip to the next settlement", async () => {
  const top = await agent();
  await sign(null, top, "realtime", flat(10_000));
  await nextPeriod();
  await stake(await player(top), 100_00);
  await server.must(top.call("POST", "/sandbox/demo/next-settlement", {}));
  expect(await top.balance()).toBe(1_00);
});
