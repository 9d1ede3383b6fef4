import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { customer, decide, exported } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer();

const pick = fc.nat(2);
const amount = fc.integer({ min: 100_00, max: 400_00 });
const step = (name, weight, fields = {}) => ({
  name,
  weight,
  arbitrary: fc.record({ name: fc.constant(name), pick, amount, ...fields }),
});

const STEPS = [
  step("order", 2),
  step("hook", 4, { says: fc.constantFrom("paid", "paid", "failed", "short") }),
  step("bet", 4, { round: pick }),
  step("win", 2),
  step("rollback", 2, { round: pick }),
  step("transfer", 1),
  step("move", 3, { direction: fc.constantFrom("in", "out") }),
  step("withdraw", 3),
  step("approve", 4),
  step("pay", 4, { whole: fc.boolean() }),
  step("reject", 1),
  step("confirm", 2),
  step("dispute", 3),
  step("resolve", 3, { outcome: fc.constantFrom("received", "refunded") }),
  step("wait", 1),
  step("switch", 1, { isSingle: fc.boolean() }),
];
const history = fc.array(fc.oneof(...STEPS), { minLength: 60, maxLength: 80 });

/** Each step names its subject by a small number, so steps meet the same things in any order. */
async function actors(member) {
  const { vendor } = await member.play();
  const [game] = await server.query("select vendor from games where node_id = '1001'");
  const [orders, withdrawals, run] = [[], [], randomUUID()];
  const among = (list, index) => list.at(-1 - (index % list.length)) ?? { id: run, amount: 1 };
  const betId = ({ round, pick }) => `${run}:${round}:${pick}`;
  const keep = (list) => (reply) => (reply.success && list.push(reply.value), reply);
  /** Mostly one that is ready for the step, so that histories get far; else any. */
  async function aim(pick, status) {
    const ready = await server.query(
      `select id from withdrawals where member_id = '${member.id}' and status = '${status}' order by amount`,
    );
    return among(pick < 2 && ready.length > 0 ? ready : withdrawals, pick);
  }
  const ops = (action, status, bodyOf) => async (given) =>
    decide(server, await aim(given.pick, status), action, bodyOf?.(given));

  return {
    order: ({ amount }) => member.deposit(amount).then(keep(orders)),
    hook({ pick, says }) {
      const order = among(orders, pick);
      return says === "short" ? server.pay({ ...order, amount: 1 }) : server.pay(order, says);
    },
    bet: (given) =>
      vendor("bet", `r${given.round}`, { amount: given.amount >> 3, transactionId: betId(given) }),
    win: ({ pick, amount }) => vendor("win", `r${pick}`, { amount: amount % 3 ? amount >> 2 : 0 }),
    rollback: (given) => vendor("rollback", `r${given.round}`, { betTransactionId: betId(given) }),
    transfer: ({ amount }) => member.sendUp(amount >> 2),
    move: ({ direction, amount }) =>
      member.move(game.vendor, direction, direction === "in" ? amount : amount >> 3),
    withdraw: ({ amount }) => member.withdraw(amount).then(keep(withdrawals)),
    approve: ops("approve", "pending"),
    pay: ops("pay", "approved", ({ whole, amount }) => (whole ? {} : { amount: amount >> 2 })),
    reject: ops("reject", "paid", () => ({ reason: "No" })),
    resolve: ops("resolve", "disputed", ({ outcome }) => ({ outcome })),
    confirm: async ({ pick }) => member.post(`withdrawals/${(await aim(pick, "paid")).id}/confirm`),
    async dispute() {
      const { recent } = await member.get("/wps/v2/withdrawals");
      const paid = ({ status }) => status === "paid";
      const { id = run, parts = [] } = recent.find(({ parts }) => parts.some(paid)) ?? {};
      const proofIds = [parts.length > 0 ? (await member.upload()).value.id : run];
      return member.post(`withdrawals/${id}/dispute`, {
        partId: parts.find(paid)?.id ?? run,
        proofIds,
      });
    },
    wait: () => server.ops("POST", "/sandbox/clock", { advanceMs: 9 * 60 * 60_000 }),
    switch: ({ isSingle }) => server.ops("PATCH", "/ops/settings", { isSingle }),
  };
}

/** The reports against the raw entries, added up here and not by the server's own queries. */
async function expectReportsToMatchLedger(member) {
  const entries = await server.query(`
    select e.account, e.amount, t.reason, other.account as other
    from entries e join transfers t on t.id = e.transfer_id
    join entries other on other.transfer_id = t.id and other.amount = -e.amount
    where e.member_id = '${member.id}'`);
  const sum = (holds) => entries.filter(holds).reduce((total, { amount }) => total + amount, 0);
  const negated = (holds) => 0 - sum(holds);

  const spendable = ({ account }) => account !== "held";
  const deposits = sum(({ reason }) => reason === "deposit");
  const withdrawals = negated(({ other, reason }) => other === "payments" && reason !== "deposit");
  const wins = sum(({ reason }) => reason === "win");
  const result = sum(({ other }) => other === "games");
  const other = sum(({ reason }) => ["transfer", "adjustment"].includes(reason));
  const held = sum(({ account }) => account === "held");
  const totalsOf = async (name) => (await member.record(name, { pageSize: 1 })).totals;

  expect(await totalsOf("transactions")).toEqual({
    moneyIn: sum((entry) => spendable(entry) && entry.amount > 0),
    moneyOut: negated((entry) => spendable(entry) && entry.amount < 0),
    net: sum(spendable),
  });
  expect(await totalsOf("bets")).toEqual({ stake: wins - result, payout: wins, net: result });
  expect((await totalsOf("deposits")).credited).toBe(deposits);
  expect(await totalsOf("withdrawals")).toEqual({ paid: withdrawals, held });
  expect(await totalsOf("profit")).toEqual({
    deposits,
    withdrawals,
    stakes: wins - result,
    wins,
    result,
    other,
  });
  expect((await member.record("lifetime")).netDeposits).toBe(deposits - withdrawals);
  expect(await member.wallet()).toMatchObject({
    balance: sum(({ account }) => account === "cash"),
    held,
  });

  const { rows } = await exported(server, member, "transactions");
  const inFile = rows.reduce((total, row) => total + Math.round(row[5] * 100), 0);
  expect([rows.length, inFile]).toEqual([entries.filter(spendable).length, sum(spendable)]);
}

it("keeps the audit balanced and every report equal to the ledger, whatever happens", async () => {
  const tookEffect = new Set();
  await fc.assert(
    fc.asyncProperty(history, fc.boolean(), async (steps, isSingle) => {
      await server.settings({ isSingle });
      const agent = await customer(server, { type: 1 });
      const member = await customer(server, { uplineId: agent.id, balance: 2000_00 });
      const act = await actors(member);

      for (const given of steps) {
        const { status, success } = await act[given.name](given);
        expect(status).toBeLessThan(500);
        if (success) tookEffect.add(given.name);
      }
      expect(await server.audit()).toEqual({ balanced: true, problems: [] });
      for (const reader of [member, agent]) await expectReportsToMatchLedger(reader);
    }),
    { seed: 5, numRuns: 8, endOnFailure: true },
  );
  expect([...tookEffect].sort()).toEqual(STEPS.map(({ name }) => name).sort());
});
