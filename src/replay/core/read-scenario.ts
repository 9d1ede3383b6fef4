import { readDeed, strayFields, warningsOf } from "./read-line";
import { dryRun } from "./dry-run";
import { check, onLine, ScenarioError, show } from "./scenario-error";
import {
  type Entry,
  FORMAT_VERSION,
  type Header,
  headerSchema,
  MAX_AT_MS,
  MAX_STEPS,
  type Scenario,
  type Step,
  timingSchema,
  type Warning,
} from "./scenario-format";
import { readEntries } from "./scenario-text";
import { isRecord } from "./schema-walk";
import { spell, type Wording, words } from "./wording";

const isHeader = ({ value }: Entry): boolean => isRecord(value) && "scenario" in value;

function readHeader({ value }: Entry): Header {
  const { scenario } = value as { scenario: unknown };
  if (typeof scenario === "number" && scenario > FORMAT_VERSION)
    throw new ScenarioError(words("newerFormat", { given: scenario, known: FORMAT_VERSION }));
  if (scenario !== FORMAT_VERSION)
    throw new ScenarioError(words("notVersion", { given: show(scenario) }));
  return check(headerSchema, value, "");
}

function readSteps({ line, value }: Entry, room: number): Step[] {
  if (!isRecord(value)) throw new ScenarioError(words("notObject", { given: show(value) }));
  if ("scenario" in value) throw new ScenarioError(words("secondScenario"));
  const deed = readDeed(value);
  const { at, times = 1, everyMs = 0 } = check(timingSchema, value, "");
  if (at + (times - 1) * everyMs > MAX_AT_MS) throw new ScenarioError(words("tooLong"));
  if (times > room) throw new ScenarioError(words("tooManySteps", { limit: MAX_STEPS }));
  return Array.from({ length: times }, (_, turn) => ({
    ...deed,
    line,
    atMs: Math.round(at + turn * everyMs),
  }));
}

/** Checks a whole scenario before any of it is played. Throws a `ScenarioError`. */
export function scenarioOf(entries: readonly Entry[]): Scenario {
  const first = entries.find(isHeader);
  if (!first) {
    const { line = 1, value } = entries[0] ?? {};
    const hint = isRecord(value) && "log" in value ? words("isCapture") : undefined;
    throw new ScenarioError(words(entries.length === 0 ? "empty" : "notScenario", {}, hint), line);
  }
  const header = onLine(first.line, () => readHeader(first));

  // Each thing is said once, for the first line that it is true of.
  const warnings = new Map<string, Warning>();
  const warn = (reasons: readonly Wording[], line?: number): void => {
    for (const reason of reasons)
      if (!warnings.has(spell(reason))) warnings.set(spell(reason), { line, reason });
  };
  warn(strayFields([headerSchema], first.value, words("firstLine")), first.line);

  const steps: Step[] = [];
  for (const entry of entries) {
    if (entry === first) continue;
    const more = onLine(entry.line, () => readSteps(entry, MAX_STEPS - steps.length));
    for (const step of more) steps.push(step);
    if (more[0]) warn(warningsOf(more[0]), entry.line);
  }
  steps.sort((one, other) => one.atMs - other.atMs);
  for (const line of dryRun(header, steps)) warn([words("undoneFrame")], line);

  if (!steps.some(({ verb }) => verb === "expect" || verb === "see")) warn([words("noExpect")]);
  return { header, steps, entries, warnings: [...warnings.values()] };
}

/** The same for lines that come from no file. */
export function scenarioFrom(lines: readonly unknown[]): Scenario {
  return scenarioOf(lines.map((value, index) => ({ line: index + 1, value })));
}

/** Reads a scenario from the bytes or the text of its file. Throws a `ScenarioError`. */
export function readScenario(file: string | Uint8Array): Scenario {
  return scenarioOf(readEntries(file));
}
