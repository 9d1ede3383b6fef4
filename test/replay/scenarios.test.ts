import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020";
import { describe, expect, it } from "vitest";
import schema from "../../docs/scenario.schema.json";
import { readScenario } from "../../src/replay/core/read-scenario";
import { usesScreen } from "../../src/replay/core/replay";
import { runScenario } from "../../src/replay/core/run-scenario";
import { scenarioJsonSchema } from "../../src/replay/core/scenario-format";
import { hunt } from "../../src/replay/faults/findings";
import { failures } from "../support/scenario";

const FOLDER = "test/scenarios";
const load = (name) => readScenario(readFileSync(`${FOLDER}/${name}`));
const fitsSchema = new Ajv({ strict: false, validateFormats: false }).compile(schema);

describe.each(readdirSync(FOLDER))("%s", (name) => {
  it("holds, and fits the JSON Schema", async () => {
    const scenario = load(name);
    expect(scenario.warnings).toEqual([]);
    expect(fitsSchema(scenario.entries.map(({ value }) => value))).toBe(true);
    // One that uses the screen is played in `test/views/testing.test.tsx`.
    if (!usesScreen(scenario)) expect(failures(await runScenario(scenario))).toEqual([]);
  });

  it("ends the same on a bad network", async () => {
    expect((await hunt(load(name), [7])).findings).toEqual([]);
  });
});

it("publishes the schema that `riverboat replay --schema` prints", () => {
  expect(schema).toEqual(scenarioJsonSchema());
  expect([{ at: 0, lnk: "up" }, { link: "up" }, { scenario: 2 }].filter(fitsSchema)).toEqual([]);
});
