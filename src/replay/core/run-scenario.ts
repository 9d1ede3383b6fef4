import type { ClientState } from "../../stores/state";
import type { Check } from "./expectations";
import { clockStartMs, Replay } from "./replay";
import type { Script } from "./scenario-format";
import { installClock } from "./virtual-clock";

/** After the last line: long enough for a call to time out and a socket to come back. */
export const SETTLE_MS = 15_000;

export interface Outcome {
  readonly checks: readonly Check[];
  readonly state: ClientState;
  /** What the client stepped over. */
  readonly reports: readonly string[];
}

export type Player = (script: Script) => Promise<Outcome>;

export async function playThrough(replay: Replay): Promise<Outcome> {
  await replay.playTo(replay.endMs + SETTLE_MS);
  return { checks: replay.checks, state: replay.state, reports: [...replay.client.reports] };
}

/** Runs the client with no views. It takes over the timers, so run one at a time. */
export async function inVirtualTime<T>(
  script: Script,
  play: (replay: Replay) => Promise<T>,
): Promise<T> {
  const { advance, uninstall } = installClock(clockStartMs(script.header));
  const replay = new Replay(script, { advance });
  try {
    return await play(replay);
  } finally {
    replay.stop();
    uninstall();
  }
}

export const runScenario: Player = (script) => inVirtualTime(script, playThrough);
