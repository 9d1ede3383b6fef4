import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import schema from "../../docs/scenario.schema.json";
import { EventOrder } from "../../streams/feeds/event-order";
import { readScenario } from "../../src/replay/core/read-scenario";
import { runScenario, runWithFaults } from "../../src/replay/core/run-scenario";
import { scenarioJsonSchema } from "../../src/replay/core/scenario-format";
import { failures, HEADER, jsonl } from "../support/scenario";

const FOLDER = "test/scenarios";
const load = (name) => readScenario(readFileSync(`${FOLDER}/${name}`));
const fitsSchema = new Ajv({ strict: false, validateFormats: false }).compile(schema);

describe.each(readdirSync(FOLDER))("%s", (name) => {
  it("holds, and fits the JSON Schema", async () => {
    const scenario = load(name);
    expect(scenario.warnings).toEqual([]);
    expect(fitsSchema(scenario.entries.map(({ value }) => value))).toBe(true);
    expect(failures(await runScenario(scenario))).toEqual([]);
  });

  it("ends the same on a bad network", async () => {
    expect(failures(await runWithFaults(load(name), 7))).toEqual([]);
  });
});

it("publishes the schema that `riverboat replay --schema` prints", () => {
  expect(schema).toEqual(scenarioJsonSchema());
  expect([{ at: 0, lnk: "up" }, { link: "up" }, { scenario: 2 }].filter(fitsSchema)).toEqual([]);
});

describe("faults", () => {
  const deposits = { at: 0, times: 40, everyMs: 1_500, event: { type: "deposit.credited" } };

  it("are of every kind, and the same for the same seed", async () => {
    const scenario = readScenario(jsonl(HEADER, deposits, { at: 0, expect: { "wallet.held": 1 } }));
    const first = await runWithFaults(scenario, 1);
    expect(Object.values(first.faults)).not.toContain(0);
    expect([first.checks.length, first.skipped.length, failures(first)]).toEqual([3, 1, []]);
    expect(await runWithFaults(scenario, 1)).toEqual(first);
    expect((await runWithFaults(scenario, 2)).faults).not.toEqual(first.faults);
  });

  it("catch a client that counts a duplicate, which the clean run does not", async () => {
    const { accept } = EventOrder.prototype;
    const spy = vi.spyOn(EventOrder.prototype, "accept");
    onTestFinished(() => spy.mockRestore());
    spy.mockImplementation(function (events, head) {
      const repeats = events.filter(({ seq }) => seq <= this.seq);
      const version = Number.MAX_SAFE_INTEGER;
      const counted = repeats.map((event) => ({
        ...event,
        data: { ...event.data, wallet: { ...event.data.wallet, version } },
      }));
      return [...accept.call(this, events, head), ...counted];
    });

    const outcome = await runWithFaults(readScenario(jsonl(HEADER, deposits)), 1);
    expect(failures(outcome).map(({ path }) => path)).toEqual(["wallet"]);
  });
});
