import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readScenario, scenarioFrom } from "../core/read-scenario";
import { FORMAT_VERSION, type Header, type Line, type Scenario } from "../core/scenario-format";

/** A scenario's first line. The version may be left out. */
export type Start = Partial<Header>;

/** The path of a scenario file, its text, its lines as objects, or its first line alone. */
export type ScenarioInput = string | URL | Start | readonly [Start, ...Line[]];

const isText = (input: string): boolean => /^\s*[{[]|\n/.test(input);

export function toScenario(input: ScenarioInput): Scenario {
  if (typeof input === "string") return readScenario(isText(input) ? input : readFileSync(input));
  // jsdom has a URL class of its own, so `instanceof` would not do.
  if ("href" in input) return readScenario(readFileSync(fileURLToPath(input.href)));

  const [start, ...lines] = [input].flat();
  return scenarioFrom([{ scenario: FORMAT_VERSION, ...start }, ...lines]);
}
