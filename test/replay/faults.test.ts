import { identity } from "rxjs";
import { describe, expect, it, vi } from "vitest";
import { readSeeds } from "../../src/cli/replay/options";
import { readScenario } from "../../src/replay/core/read-scenario";
import { runScenario } from "../../src/replay/core/run-scenario";
import { planFaults } from "../../src/replay/faults/fault-plan";
import { hunt, shrinkCheck } from "../../src/replay/faults/findings";
import { EventOrder } from "../../streams/feeds/event-order";
import * as newest from "../../streams/operators/newest-wins";
import { failures, HEADER, jsonl } from "../support/scenario";

const every = (everyMs, times, type, data) => ({
  at: 1_000,
  everyMs,
  times,
  event: { type, data },
});
const BUSY = readScenario(
  jsonl(
    HEADER,
    every(1_100, 12, "wallet.changed", { reason: "bet", amount: -100 }),
    every(3_000, 4, "deposit.credited", { amount: 500 }),
    every(5_000, 3, "salary.settled", { amount: 70 }),
    { at: 6_000, link: "down" },
    { at: 8_000, link: "up" },
    { at: 20_000, expect: { "wallet.balance": 110_10, "salary.total": 210 } },
  ),
);
const playLines = async (lines) => failures(await runScenario(readScenario(jsonl(...lines))));
const { accept } = EventOrder.prototype;

const BUGS = {
  "a late poll overwrites a newer wallet": () =>
    vi.spyOn(newest, "newestWins").mockImplementation(() => identity),
  "a repeated event counts again": () =>
    vi.spyOn(EventOrder.prototype, "accept").mockImplementation(function (events, head) {
      return [...events.filter(({ seq }) => seq <= this.seq), ...accept.call(this, events, head)];
    }),
  "a gap is jumped over": () =>
    vi.spyOn(EventOrder.prototype, "accept").mockImplementation(function (events, head) {
      this.lastSeq = Math.max(this.lastSeq, (events[0]?.seq ?? 0) - 1);
      return accept.call(this, events, head);
    }),
};

describe("a bug that is planted in the streams", () => {
  it.each(Object.keys(BUGS))("is found and shrunk: %s", async (name) => {
    const bug = BUGS[name]();
    const steps = BUSY.steps.filter(({ verb }) => verb !== "link");
    expect(failures(await runScenario({ ...BUSY, steps }))).toEqual([]);

    const { findings } = await hunt({ ...BUSY, steps }, [1, 2, 3]);
    expect(findings).not.toEqual([]);
    for (const { lines, failure } of findings) {
      expect(lines.length).toBeLessThanOrEqual(10);
      expect(await playLines(lines)).toMatchObject([
        { path: failure.path, actual: failure.actual },
      ]);
    }

    bug.mockRestore();
    for (const { lines } of findings) expect(await playLines(lines)).toEqual([]);
  });
});

it("finds nothing in the client as it is, under faults of every kind", async () => {
  const seeds = readSeeds("1..20");
  const { checks, findings } = await hunt(BUSY, seeds);
  expect([checks.length, failures({ checks }), findings]).toEqual([20, [], []]);
  const planned = JSON.stringify(seeds.map((seed) => planFaults(BUSY.steps, seed)));
  for (const kind of ["drop", "duplicate", "reorder", "delay", "socket-down", "down", "refresh"])
    expect(planned).toContain(`"${kind}"`);
  expect(planned).toContain('"status":0');
});

it("plans the same faults for the same seed", () => {
  expect(planFaults(BUSY.steps, 1)).toEqual(planFaults(BUSY.steps, 1));
  expect(planFaults(BUSY.steps, 1)).not.toEqual(planFaults(BUSY.steps, 2));
});

it.each([
  [{ status: 0 }, true],
  [{ value: { balance: 1, version: 99 } }, false],
])("beside the scenario's own reply %j, whether that poll is made late is %s", (own, isLate) => {
  const path = "/wps/v2/wallets/balance";
  const lines = [...BUSY.entries.map(({ value }) => value), { at: 1, reply: { path, ...own } }];
  const faults = planFaults(readScenario(jsonl(...lines)).steps, 1);
  expect(faults.flat().some(({ value }) => value.path === path)).toBe(isLate);
});

it("shrinks a failed expect to the lines that give the same wrong value", async () => {
  const wrong = { at: 20_000, expect: { "wallet.held": 0, "salary.total": 1 } };
  const scenario = readScenario(jsonl(...BUSY.entries.map(({ value }) => value), wrong));
  const [failure] = failures(await runScenario(scenario));
  const { lines } = await shrinkCheck(scenario, failure, runScenario);
  expect(lines.map(({ event, expect }) => event?.type ?? expect)).toEqual([
    undefined,
    ...Array(3).fill("salary.settled"),
    { "salary.total": 1 },
  ]);
});

it("reads lists and ranges of seeds", () => {
  expect(readSeeds("7, 1..3,2-4")).toEqual([7, 1, 2, 3, 4]);
  for (const bad of ["", "x", "3..1", "1..", "1,", "-1", "4294967296", "0..100000"])
    expect(() => readSeeds(bad)).toThrow("--faults");
});

it("makes the wallet's poll late around an event that closely follows a topic", () => {
  const { steps } = readScenario(
    jsonl(
      HEADER,
      { at: 0, latest: { topic: "winners", data: { list: [] } } },
      { at: 400, event: { type: "deposit.credited", data: { amount: 500 } } },
    ),
  );
  const added = Array.from({ length: 20 }, (_, seed) => planFaults(steps, seed)).flat(2);
  expect(added.map(({ value }) => value.path)).toContain("/wps/v2/wallets/balance");
});
