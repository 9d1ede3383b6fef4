import { describe, expect, it } from "vitest";
import { getBalance } from "../../src/protocol/live/calls";
import { EVENT_TYPES } from "../../src/replay/core/event-sketch";
import { failures, play } from "../support/scenario";

const event = (type, data, at = 0) => ({ at, event: { type, data } });

describe("a sketch is filled in", () => {
  it.each(EVENT_TYPES)("for %s with no data at all", async (type) => {
    const { reports, state } = await play(event(type), event("deposit.credited", { amount: 1 }));
    expect([reports, state.wallet.version]).toEqual([[], 2]);
  });

  it("with the amount that a new balance implies, an id as text and a time in UTC", async () => {
    const data = { wallet: { balance: 160_00 }, periodEnd: "2026-01-01T08:05:00+08:00" };
    const { state } = await play(
      event("salary.settled", data),
      event("deposit.failed", { id: 7 }, 500),
    );
    expect(state.salary.last).toMatchObject({
      amount: 60_00,
      periodEnd: "2026-01-01T00:05:00.000Z",
    });
    expect(state.notices[0].event.data.id).toBe("7");
  });

  it("with the contract that an update must be about", async () => {
    const { state } = await play(
      event("contract.requested", { kind: "daily" }),
      event("contract.updated"),
    );
    expect(state.contracts).toMatchObject({ pending: [], held: [{ kind: "daily" }] });
  });

  it("for a topic, over its last value", async () => {
    const latest = (topic, data) => ({ at: 0, latest: { topic, data } });
    const { state } = await play(
      latest("winners", [{ winAmount: 5 }, { customerName: "jo***" }]),
      latest("status", { info: { brand: "Delta" } }),
    );
    expect(state.winners.list).toMatchObject([{ winAmount: 5 }, { customerName: "jo***" }]);
    expect(new Set(state.winners.list.map(({ id }) => id)).size).toBe(2);
    expect(state.status.info).toMatchObject({ brand: "Delta", currency: "PHP" });
  });

  it.each([
    [{ value: { balance: 7, version: 9 } }, 7],
    [{ value: { balance: 7 } }, 100_00],
    [{ value: { balance: 7, version: 9 }, asIs: true }, 100_00],
  ])("for the reply %j", async (reply, balance) => {
    const { state } = await play(
      { at: 100, reply: { path: getBalance.path, ...reply } },
      { at: 100, action: "refresh" },
    );
    expect(state.wallet.balance).toBe(balance);
  });
});

it("tells a failed expect's line, time and both values", async () => {
  const expected = {
    "wallet.balance": 1,
    "wallet.held": 0,
    "notices.0": null,
    "winners.length": 0,
  };
  const outcome = await play({ at: 40, expect: expected });
  expect(failures(outcome)).toEqual([
    { line: 2, atMs: 40, path: "wallet.balance", expected: 1, actual: 100_00, passed: false },
    { line: 2, atMs: 40, path: "notices.0", expected: null, actual: undefined, passed: false },
  ]);
});

it("logs out and in, and polls when the tab is shown", async () => {
  const outcome = await play(
    { at: 100, action: "logout" },
    { at: 200, expect: { "login.status": "visitor", "wallet.balance": 0 } },
    { at: 300, action: { type: "login" } },
    { at: 1000, fault: "drop" },
    event("deposit.credited", { amount: 1 }, 1000),
    { at: 1500, action: "hide" },
    { at: 1900, expect: { "wallet.balance": 100_00 } },
    { at: 2000, action: "show" },
    { at: 2200, expect: { "wallet.balance": 100_01 } },
  );
  expect([outcome.checks.length, failures(outcome)]).toEqual([4, []]);
});

it("stops, naming the line, at an answer to an offer that was never made", async () => {
  await expect(play({ at: 5, action: "accept" })).rejects.toThrow("line 2: there is no offer");
});

it.each([
  ["wallet.balance", { atLeast: 100_01 }, { atLeast: 100_02 }],
  ["wallet.balance", { atLeast: 0, atMost: 100_01 }, { atLeast: 0, atMost: 100_00 }],
  ["wallet", { held: { atMost: 0 } }, { currency: { atMost: 0 } }],
  ["wallet.currency", { contains: "PH" }, { contains: "ph" }],
  ["notices", { contains: { type: "deposit.credited" } }, { contains: { type: "summary" } }],
  ["notices", { atLeast: 1 }, { atLeast: 2 }],
  ["notices.1", { absent: true }, { absent: false }],
  ["salary.last", { absent: true }, { atMost: 1 }],
  ["wallet.held", { absent: false }, { absent: true }],
])("matches %s with %j, and not with %j", async (path, ...matchers) => {
  const expects = matchers.map((matcher) => ({ at: 200, expect: { [path]: matcher } }));
  const { checks } = await play(event("deposit.credited", { amount: 1 }), ...expects);
  expect(checks.map(({ passed }) => passed)).toEqual([true, false]);
});

it("refuses to use the screen where there is none", async () => {
  await expect(play({ at: 5, see: "Home" })).rejects.toThrow("line 2: see needs the portal");
});
