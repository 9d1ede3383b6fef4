import { MockState } from "./mock-state";
import { readDeed, strayFields, warningsOf } from "./read-line";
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
import { completeTopic } from "./topic-sketch";

const isHeader = ({ value }: Entry): boolean => isRecord(value) && "scenario" in value;

function readHeader({ value }: Entry): Header {
  const { scenario } = value as { scenario: unknown };
  if (typeof scenario === "number" && scenario > FORMAT_VERSION)
    throw new ScenarioError(
      `the file is of format version ${scenario}, and this Riverboat reads up to version ${FORMAT_VERSION}. Use a newer one.`,
    );
  if (scenario !== FORMAT_VERSION)
    throw new ScenarioError(
      `"scenario" is ${show(scenario)}, and must be the format's version: 1.`,
    );
  return check(headerSchema, value, "");
}

function readSteps({ line, value }: Entry, room: number): Step[] {
  if (!isRecord(value)) throw new ScenarioError(`a line must be an object, not ${show(value)}.`);
  if ("scenario" in value) throw new ScenarioError("a second scenario needs a file of its own.");
  const deed = readDeed(value);
  const { at, times = 1, everyMs = 0 } = check(timingSchema, value, "");
  if (at + (times - 1) * everyMs > MAX_AT_MS)
    throw new ScenarioError("its repeats run past the limit of 7 days.");
  if (times > room) throw new ScenarioError(`the scenario passes the limit of ${MAX_STEPS} steps.`);
  return Array.from({ length: times }, (_, turn) => ({
    ...deed,
    line,
    atMs: Math.round(at + turn * everyMs),
  }));
}

/** Whether an event is sound can depend on those before it, so they are all tried on a spare log. */
function rehearse(header: Header, steps: readonly Step[]): void {
  const state = new MockState();
  const { log } = state.addAccount(header);
  for (const { line, verb, value } of steps) {
    onLine(line, () => {
      if (verb === "event") for (const sketch of value) log.append(sketch);
      if (verb === "server" && value.type === "restore") log.restore(value);
      if (verb === "latest") completeTopic(value.topic, value.data, state);
    });
  }
}

/** Checks a whole scenario before any of it is played. Throws a `ScenarioError`. */
export function scenarioOf(entries: readonly Entry[]): Scenario {
  const first = entries.find(isHeader);
  if (!first) {
    const reason = entries.length === 0 ? "the file is empty" : "this is not a scenario";
    throw new ScenarioError(`${reason}: it must begin with {"scenario":1}.`, entries[0]?.line ?? 1);
  }
  const header = onLine(first.line, () => readHeader(first));

  // Each thing is said once, for the first line that it is true of.
  const warnings = new Map<string, Warning>();
  const warn = (messages: readonly string[], line?: number): void => {
    for (const message of messages)
      if (!warnings.has(message)) warnings.set(message, { line, message });
  };
  warn(strayFields([headerSchema], first.value, "the first line"), first.line);

  const steps: Step[] = [];
  for (const entry of entries) {
    if (entry === first) continue;
    const more = onLine(entry.line, () => readSteps(entry, MAX_STEPS - steps.length));
    for (const step of more) steps.push(step);
    if (more[0]) warn(warningsOf(more[0]), entry.line);
  }
  steps.sort((one, other) => one.atMs - other.atMs);
  rehearse(header, steps);

  if (!steps.some(({ verb }) => verb === "expect"))
    warn(["the scenario has no expect, so it checks nothing."]);
  return { header, steps, entries, warnings: [...warnings.values()] };
}

/** Reads a scenario from the bytes or the text of its file. Throws a `ScenarioError`. */
export function readScenario(file: string | Uint8Array): Scenario {
  return scenarioOf(readEntries(file));
}
