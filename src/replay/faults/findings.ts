import { dequal } from "dequal/lite";
import type { Check } from "../core/expectations";
import { usesScreen } from "../core/replay";
import type { Player } from "../core/run-scenario";
import { ScenarioError } from "../core/scenario-error";
import { type Header, isOnScreen, type Script, type Step } from "../core/scenario-format";
import { ADDED, addedStep, type Fault, planFaults } from "./fault-plan";
import { shrink } from "./shrink";
import { Trial } from "./trial";

const MAX_TRIES = 2_000;
/** Each of these renders the portal. */
const MAX_TRIES_ON_SCREEN = 60;

/** A failure, shrunk to a plain scenario whose last line fails. */
export interface Finding {
  /** Those that fail on the same path. The first was shrunk. None, if no fault was needed. */
  readonly seeds: readonly number[];
  readonly failure: Check;
  readonly lines: readonly object[];
}

export interface Hunt {
  /** One for each seed. */
  readonly checks: readonly Check[];
  readonly findings: readonly Finding[];
}

const isCheck = ({ verb }: Step): boolean => verb === "expect" || verb === "see";
const isFault = (item: Step | Fault): item is Fault => Array.isArray(item);

/** A step as one would write it. */
function lineOf({ atMs, verb, value, line }: Step): object {
  const note = line === ADDED && verb !== "expect" ? "added" : undefined;
  const written = (short: unknown): object => ({ at: atMs, [verb]: short, note });
  if (verb === "event") return written(value.length === 1 ? value[0] : value);
  if (verb === "reply" && dequal(value.query, {})) return written({ ...value, query: undefined });
  const isTyped = verb === "action" || verb === "fault" || verb === "server";
  return written(isTyped && Object.keys(value).length === 1 ? value.type : value);
}

function linesOf(
  { description: _description, ...header }: Header,
  steps: readonly Step[],
): object[] {
  return [header, ...steps.toSorted((one, other) => one.atMs - other.atMs).map(lineOf)];
}

const expectStep = ({ atMs, path, expected }: Check): Step =>
  addedStep(atMs, { expect: { [path]: expected } });

/** What is left of a scenario may answer an offer that is gone, or stake what it no longer has. */
function unlessUnplayable<T>(playing: Promise<T>): Promise<T | undefined> {
  return playing.catch((error: unknown) => {
    if (error instanceof ScenarioError) return undefined;
    throw error;
  });
}

/** The fewest lines with which a check still fails, and finds the very same there instead. */
export async function shrinkCheck(script: Script, failure: Check, play: Player): Promise<Finding> {
  const { header, steps } = script;
  const place = steps.findIndex(({ line, atMs }) => line === failure.line && atMs === failure.atMs);
  const failing = steps[place];
  const last = failing && isOnScreen(failing) ? failing : expectStep(failure);

  async function failureOf(items: readonly Step[]): Promise<Check | undefined> {
    const outcome = await unlessUnplayable(play({ header, steps: [...items, last] }));
    const [first, ...others] = outcome?.checks.toReversed() ?? [];
    const isSame = first?.passed === false && dequal(first.actual, failure.actual);
    return isSame && others.every(({ passed }) => passed) ? failure : undefined;
  }

  const { items } = await shrink(
    { items: steps.slice(0, place).filter((step) => !isCheck(step)), failure },
    failureOf,
    usesScreen(script) ? MAX_TRIES_ON_SCREEN : MAX_TRIES,
  );
  return { seeds: [], failure, lines: linesOf(header, [...items, last]) };
}

async function shrinkFaults(
  { header, steps }: Script,
  seeds: readonly [number, ...number[]],
  failure: Check,
): Promise<Finding> {
  async function tried(items: readonly (Step | Fault)[]) {
    const trial = await Trial.of({
      header,
      steps: items.filter((item) => !isFault(item)) as Step[],
    });
    const faults = items.filter(isFault);
    const check = (await trial.failuresUnder(faults)).find(({ path }) => path === failure.path);
    return check && { check, steps: trial.stepsWith(faults) };
  }

  // In order of time, so that a line and the faults around it can go together.
  const timeOf = (item: Step | Fault): number => (isFault(item) ? item[0] : item).atMs;
  const items = [...planFaults(steps, seeds[0]), ...steps].sort((a, b) => timeOf(a) - timeOf(b));
  const whole = (await tried(items)) ?? { check: failure, steps };
  const { check, steps: left } = (
    await shrink({ items, failure: whole }, (some) => unlessUnplayable(tried(some)), MAX_TRIES)
  ).failure;
  return { seeds, failure: check, lines: linesOf(header, [...left, expectStep(check)]) };
}

/** Plays a scenario under each seed's faults, and shrinks each kind of failure that they bring out. */
export async function hunt({ header, steps }: Script, seeds: readonly number[]): Promise<Hunt> {
  // Faults change when things happen, so what a line expects or clicks at its time need not be there.
  const script = { header, steps: steps.filter((step) => !isCheck(step) && !isOnScreen(step)) };
  const trial = await Trial.of(script);

  const checks: Check[] = [];
  const kinds = new Map<string, { seeds: [number, ...number[]]; failure: Check }>();
  for (const seed of seeds) {
    const [failure] = await trial.failuresUnder(planFaults(script.steps, seed));
    checks.push({
      atMs: 0,
      path: "",
      expected: null,
      actual: null,
      passed: true,
      ...failure,
      seed,
    });
    if (!failure) continue;
    const kind = kinds.get(failure.path);
    if (kind) kind.seeds.push(seed);
    else kinds.set(failure.path, { seeds: [seed], failure });
  }

  const findings: Finding[] = [];
  for (const kind of kinds.values())
    findings.push(await shrinkFaults(script, kind.seeds, kind.failure));
  return { checks, findings };
}
