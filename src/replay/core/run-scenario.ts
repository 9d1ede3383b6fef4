import { dequal } from "dequal/lite";
import { POLL_WHILE_UP_MS } from "../../../streams/feeds/poll-ticks";
import { Chaos, type FaultCounts } from "./chaos";
import type { Check } from "./expectations";
import { clockStartMs, Replay, type ReplayOptions } from "./replay";
import type { ClientState } from "../../stores/state";
import type { Scenario } from "./scenario-format";
import { installClock } from "./virtual-clock";

/** After the last line: long enough for a call to time out and a socket to come back. */
const SETTLE_MS = 15_000;
/** After the faults: long enough for the slowest poll as well. */
const HEAL_MS = POLL_WHILE_UP_MS + SETTLE_MS;

export interface Outcome {
  readonly checks: readonly Check[];
  /** Checks that were not made, since faults change when things happen. */
  readonly skipped: readonly Check[];
  readonly state: ClientState;
  /** What the client stepped over. */
  readonly reports: readonly string[];
  readonly faults?: FaultCounts;
}

type Hook = (...args: [...Parameters<NonNullable<ReplayOptions["beforeStep"]>>, Replay]) => void;

async function inVirtualTime(
  scenario: Scenario,
  play: (replay: Replay) => Promise<void>,
  beforeStep?: Hook,
): Promise<Outcome> {
  const { advance, uninstall } = installClock(clockStartMs(scenario.header));
  const replay: Replay = new Replay(scenario, {
    advance,
    beforeStep: async (step) => {
      beforeStep?.(step, replay);
      if (beforeStep) await advance(0);
    },
  });
  try {
    await play(replay);
    const { checks, state, client } = replay;
    return { checks, skipped: [], state, reports: [...client.reports] };
  } finally {
    replay.stop();
    uninstall();
  }
}

/** Plays a scenario through in virtual time. It takes over the timers, so run one at a time. */
export function runScenario(scenario: Scenario): Promise<Outcome> {
  return inVirtualTime(scenario, (replay) => replay.playTo(replay.endMs + SETTLE_MS));
}

async function playAndHeal(replay: Replay, chaos?: Chaos): Promise<void> {
  await replay.playTo(-1);
  const calm = chaos?.begin(replay);
  await replay.playTo(replay.endMs + SETTLE_MS);
  calm?.();
  replay.server.link("up");
  await replay.playTo(replay.nowMs + HEAL_MS);
}

/** Plays a scenario cleanly and then on a bad network, and checks that the two end alike. */
export async function runWithFaults(scenario: Scenario, seed: number): Promise<Outcome> {
  const chaos = new Chaos(seed, !scenario.steps.some(({ verb }) => verb === "frame"));
  const clean = await inVirtualTime(scenario, playAndHeal);
  const faulty = await inVirtualTime(
    scenario,
    (replay) => playAndHeal(replay, chaos),
    (step, replay) => chaos.upset(step, replay),
  );

  const atMs = (scenario.steps.at(-1)?.atMs ?? 0) + SETTLE_MS + HEAL_MS;
  const checks = (["wallet", "badges", "contracts"] as const).map((path) => {
    const [expected, actual] = [clean.state[path], faulty.state[path]];
    return { atMs, path, expected, actual, passed: dequal(expected, actual) };
  });
  return { ...faulty, checks, skipped: clean.checks, faults: chaos.counts };
}
