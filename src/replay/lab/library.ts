import { readScenario } from "../core/read-scenario";
import { ScenarioError, show, suggest } from "../core/scenario-error";
import { headerSchema } from "../core/scenario-format";
import { readEntries } from "../core/scenario-text";
import { words } from "../core/wording";
import type { NamedScenario } from "./playback";

const files = import.meta.glob<string>("../../../test/scenarios/*.jsonl", {
  eager: true,
  query: "?raw",
  import: "default",
});

export const nameOfFile = (path: string): string => path.replace(/^.*\/|\.\w+$/g, "");

/** The scenarios that come with the lab. Only their first lines are read until one is chosen. */
export const LIBRARY = Object.entries(files).map(([path, text]) => ({
  name: nameOfFile(path),
  header: headerSchema.parse(readEntries(text)[0]?.value),
  text,
}));

export function exampleNamed(name: string): NamedScenario {
  const example = LIBRARY.find((entry) => entry.name === name);
  if (example) return { name, scenario: readScenario(example.text), isExample: true };
  const hint = suggest(
    name,
    LIBRARY.map((entry) => entry.name),
  );
  throw new ScenarioError(words("unknownValue", { place: "scenario", given: show(name) }, hint));
}
