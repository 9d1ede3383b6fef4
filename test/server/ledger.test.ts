import fc from "fast-check";
import { sql } from "kysely";
import { describe, expect, it } from "vitest";
import { audit } from "../../src/server/modules/records/audit/audit";
import { cashOf, heldOf, HOUSE, transfer } from "../../src/server/ledger/transfer";
import { customer, decide } from "../support/cashier";
import { range, withServer } from "../support/server";

const server = withServer();
const move = (movement) =>
  server.context.transact((tx) => transfer(tx, { reason: "adjustment", ...movement }));

describe("an adjustment", () => {
  it("moves money and writes one event that carries the wallet", async () => {
    const member = await server.member();
    const { wallet } = (await member.adjust(50_00)).value;
    expect(wallet).toMatchObject({ balance: 50_00, held: 0, currency: "PHP", version: 1 });
    expect(await member.events()).toMatchObject([
      { seq: 1, type: "wallet.changed", data: { reason: "adjustment", amount: 50_00, wallet } },
    ]);
  });

  it("never overdraws", async () => {
    const member = await server.member({ balance: 10_00 });
    expect(await member.adjust(-10_01)).toMatchObject({
      status: 409,
      errorCode: "insufficient_funds",
    });
    expect((await member.adjust(-10_00)).value.wallet).toMatchObject({ balance: 0, version: 2 });
  });

  it("happens once per key, however many arrive at once, and returns its first result", async () => {
    const member = await server.member();
    const replies = await Promise.all(range(1, 10).map(() => member.adjust(5_00, member.id)));
    await member.adjust(1_00);
    replies.push(await member.adjust(5_00, member.id));

    expect(replies.map(({ value }) => value.wallet.balance)).toEqual(Array(11).fill(5_00));
    expect(await member.adjust(6_00, member.id)).toMatchObject({
      status: 409,
      errorCode: "idempotency_conflict",
    });
    expect(await member.balance()).toBe(6_00);
  });

  it("leaves its key unused when it is refused, and needs one", async () => {
    const member = await server.member();
    await member.adjust(-1_00, member.id);
    expect((await member.adjust(2_00, member.id)).success).toBe(true);
    expect((await member.adjust(2_00, "")).errorCode).toBe("idempotency_key_required");
  });
});

describe("a transfer", () => {
  it("between a member's own accounts is one event", async () => {
    const member = await server.member({ balance: 100_00 });
    const event = {
      type: "withdrawal.updated",
      data: { id: "w", amount: 40_00, status: "pending" },
    };
    await move({
      key: member.id,
      amount: 40_00,
      from: cashOf(member.id),
      to: heldOf(member.id),
      event,
    });
    expect(await member.events(1)).toMatchObject([
      { ...event, data: { wallet: { balance: 60_00, held: 40_00 } } },
    ]);

    // No withdrawal stands behind this hold, which the audit notices until it is given back.
    expect((await server.audit()).problems).toEqual([expect.stringMatching(/ledger holds 4000/)]);
    await move({
      key: `${member.id}:back`,
      amount: 40_00,
      from: heldOf(member.id),
      to: cashOf(member.id),
    });
  });

  it("does nothing when repeated, and is refused when its key meant something else", async () => {
    const member = await server.member();
    const movement = {
      key: member.id,
      amount: 1_00,
      from: HOUSE.adjustments,
      to: cashOf(member.id),
    };
    await move(movement);
    await move(movement);
    await expect(move({ ...movement, amount: 2_00 })).rejects.toMatchObject({
      code: "idempotency_conflict",
    });
    expect(await member.snapshot()).toMatchObject({ seq: 1, wallet: { balance: 1_00 } });
  });

  it("leaves no money, event or hole behind when its transaction fails", async () => {
    const member = await server.member();
    const failing = server.context.transact(async (tx) => {
      await transfer(tx, {
        key: member.id,
        reason: "adjustment",
        amount: 9,
        from: HOUSE.adjustments,
        to: cashOf(member.id),
      });
      throw new Error("Later step failed");
    });
    await expect(failing).rejects.toThrow("Later step failed");
    expect((await member.adjust(1)).value.wallet).toMatchObject({ balance: 1, version: 1 });
  });

  it("conserves money over random concurrent transfers in every direction", async () => {
    const members = await Promise.all(range(1, 4).map(() => server.member({ balance: 1_000 })));
    const movements = fc.sample(
      fc.tuple(
        fc.shuffledSubarray(members, { minLength: 2, maxLength: 2 }),
        fc.integer({ min: 1, max: 900 }),
      ),
      { seed: 7, numRuns: 150 },
    );
    const outcomes = await Promise.allSettled(
      movements.map(([[from, to], amount], index) =>
        move({ key: `random:${index}`, amount, from: cashOf(from.id), to: cashOf(to.id) }),
      ),
    );

    const expected = new Map(members.map((member) => [member, 1_000]));
    for (const [[from, to], amount] of movements.filter(
      (_, index) => outcomes[index].status === "fulfilled",
    )) {
      expected.set(from, expected.get(from) - amount).set(to, expected.get(to) + amount);
    }
    expect(new Set(outcomes.map(({ reason }) => reason?.code))).toEqual(
      new Set([undefined, "insufficient_funds"]),
    );
    expect(await Promise.all(members.map((member) => member.balance()))).toEqual([
      ...expected.values(),
    ]);
    expect(await server.audit()).toEqual({ balanced: true, problems: [] });
  });
});

it.each(["update entries set amount = 1", "delete from transfers", "truncate entries"])(
  "refuses to %s",
  async (statement) => {
    await expect(server.query(statement)).rejects.toThrow("append-only");
  },
);

it.each([
  [
    "a balance",
    "update balances set amount = amount + 1 where member_id = ME",
    /entries add up to/,
  ],
  [
    "the house's entry",
    "update entries set amount = amount - 1 where member_id is null",
    /two entries that match/,
  ],
  [
    "a lost entry",
    "delete from entries where member_id = ME and amount < 0",
    /two entries that match/,
  ],
  [
    "a running balance",
    "update entries set balance_after = 0 where member_id = ME",
    /but records 0/,
  ],
  ["a lost event", "delete from events where member_id = ME and seq = 2", /has a hole/],
  [
    "an event's wallet",
    `update events set data = '{"wallet":{"balance":1,"held":0}}' where member_id = ME`,
    /last told/,
  ],
  [
    "a deposit's status",
    "update deposits set status = 'failed' where member_id = ME",
    /is failed, but 10000 was credited/,
  ],
  ["a round's payout", "update rounds set payout = 0 where member_id = ME", /rounds of member/],
  ["a withdrawal's hold", "update withdrawals set held = 1 where member_id = ME", /hold 1, but/],
  ["a withdrawal's part", "update withdrawal_parts set status = 'refunded'", /paid out 0, but/],
])("fails the audit on a corrupted ledger: %s", async (_case, damage, problem) => {
  const member = await customer(server);
  await server.pay(await member.order(100_00));
  await (await member.play()).round(5_00, 7_00);
  const withdrawal = await server.must(member.withdraw(100_00));
  for (const action of ["approve", "pay"]) await decide(server, withdrawal, action);

  const damaged = await server.context.db.startTransaction().execute();
  await sql.raw("set local session_replication_role = replica").execute(damaged);
  await sql.raw(damage.replace("ME", `'${member.id}'`)).execute(damaged);
  const report = await audit(damaged).finally(() => damaged.rollback().execute());

  expect(report).toEqual({
    balanced: false,
    problems: expect.arrayContaining([expect.stringMatching(problem)]),
  });
  expect((await server.audit()).balanced).toBe(true);
});
