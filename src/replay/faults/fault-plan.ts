import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { getBalance, getContracts, getEvents, getUnreadCount } from "../../protocol/live/calls";
import { topicCalls } from "../../protocol/live/topic-calls";
import { FAULT_KINDS } from "../core/frame-faults";
import { readDeed } from "../core/read-line";
import type { Instruction, Step } from "../core/scenario-format";

export const MAX_SEED = 2 ** 32 - 1;
/** The line number of a step that is in no file. */
export const ADDED = 0;

const MAX_DELAY_MS = 8_000;
/** So that a burst is not buried in polls and reconnections. */
const REST_MS = 1_000;
const POLLS = [getBalance, getUnreadCount, getContracts, getEvents];

/** Ordinary steps, which stay or go together: one, or a cut with its mending. */
export type Fault = readonly [Step] | readonly [cut: Step, mending: Step];

export function addedStep(atMs: number, instruction: Instruction): Step {
  return { ...readDeed(instruction), atMs, line: ADDED };
}

/** What a cut must not cover, since the end would then differ with no bug at all. */
const needsLink = ({ verb }: Step): boolean => ["link", "action", "server"].includes(verb);

/**
 * The path of a reply that may contradict the mock server, and so must not be displaced. One that
 * is only late, lost or failed by the server, as a capture's polls are, is itself a fault.
 */
function madeUpPath({ verb, value }: Step): string | false {
  if (verb !== "reply") return false;
  const { always = false, delayMs, status = 200, path } = value;
  const isFault = delayMs !== undefined || status === 0 || status >= 500;
  return (always || !isFault) && path;
}

/** A bad network around a scenario's events, topics and outages, the same for the same seed. */
export function planFaults(steps: readonly Step[], seed: number): Fault[] {
  const generator = mersenne(seed);
  const below = (limit: number): number => uniformInt(generator, 0, limit - 1);
  // Most are short, since the next poll replaces one that is still waiting.
  const delayMs = (): number => 1 + below(MAX_DELAY_MS >> below(5));
  const spared = new Set(steps.map(madeUpPath));
  // A cut would lose the scenario's own frames for good.
  const mayCut = !steps.some(({ verb }) => verb === "frame");
  const barriers = steps.filter(needsLink);

  const faults: Fault[] = [];
  // Each topic rests apart from the log, or it would shield the events that follow it.
  const restsUntilMs = new Map<string, number>();
  for (const { verb, value, atMs } of steps) {
    if (verb !== "event" && verb !== "latest" && verb !== "link") continue;
    const add = (instruction: Instruction) => faults.push([addedStep(atMs, instruction)]);

    const type = verb === "event" && FAULT_KINDS[below(FAULT_KINDS.length * 2)];
    if (type) add({ fault: type === "delay" ? { type, delayMs: delayMs() } : type });
    const subject = verb === "latest" ? value.topic : "log";
    if (atMs < (restsUntilMs.get(subject) ?? 0)) continue;
    restsUntilMs.set(subject, atMs + REST_MS);

    const luck = below(6);
    if (luck < 4) {
      for (const { path } of verb === "latest" ? [topicCalls[value.topic]] : POLLS) {
        const fate = below(8);
        if (fate < 4 && !spared.has(path))
          add({ reply: fate === 0 ? { path, status: 0 } : { path, delayMs: delayMs() } });
      }
      // The answers are of this moment, so the step that follows outdates those that are late.
      if (luck < 3) add({ action: "refresh" });
    } else if (luck === 4 && mayCut && verb !== "link") {
      const barrier = barriers.find((step) => step.atMs >= atMs);
      const endMs = Math.min(atMs + delayMs(), barrier?.atMs ?? Infinity);
      const link = below(3) === 0 ? "down" : "socket-down";
      faults.push([addedStep(atMs, { link }), addedStep(endMs, { link: "up" })]);
    }
  }
  return faults;
}

/** Puts the faults among the steps. A cut is left out where the scenario has one of its own. */
export function weave(steps: readonly Step[], faults: readonly Fault[]): Step[] {
  const links = steps.filter(({ verb }) => verb === "link");
  const fits = ([{ atMs }, mending]: Fault): boolean =>
    !mending || (links.findLast((step) => step.atMs < atMs)?.value ?? "up") === "up";

  const first = steps.findIndex(({ verb, atMs }) => verb !== "reply" || atMs > 0);
  const opening = first < 0 ? steps : steps.slice(0, first);
  return [...opening, ...faults.filter(fits).flat(), ...steps.slice(opening.length)].sort(
    (one, other) => one.atMs - other.atMs,
  );
}
