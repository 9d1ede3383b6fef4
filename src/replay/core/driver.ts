import type { EventSketch } from "./event-sketch";
import type { Check } from "./expectations";
import type { MockClient } from "./mock-client";
import type { LinkState, MockServer } from "./mock-server";
import { readDeed } from "./read-line";
import type { Replay } from "./replay";
import type { ClientState } from "../../stores/state";
import { show } from "./scenario-error";
import { type Instruction, isOnScreen } from "./scenario-format";

/** Long enough for the paint gate, which lets a value into its store every 100 ms. */
export const PAINT_MS = 200;

/** A scenario that is being played, and the means to go on by hand. Await each method. */
export interface Driver extends MockClient {
  readonly server: MockServer;
  /** The stores as they are now, in the shape that `expect` lines read. */
  readonly state: () => ClientState;
  /** Lets virtual time pass, and plays the lines that fall due. Rejects if a check fails. */
  readonly advance: (ms: number) => Promise<void>;
  /** Plays the rest of the scenario. Rejects if a check fails. */
  readonly play: () => Promise<void>;
  /** Does what a line of a scenario would, now. Then 200 ms pass, as after each method below. */
  readonly run: (instruction: Instruction) => Promise<void>;
  /** Logs events and delivers them as one batch. What they leave out is filled in. */
  readonly emit: (...events: EventSketch[]) => Promise<void>;
  /** Logs events whose frame is lost, so that the client has a gap to find. */
  readonly drop: (...events: EventSketch[]) => Promise<void>;
  /** Cuts everything (`down`) or only the socket (`socket-down`), or mends the link (`up`). */
  readonly link: (state: LinkState) => Promise<void>;
}

function describeFailure({ line, atMs, path, expected, actual }: Check): string {
  const place = `${line === undefined ? "" : `line ${line}, `}at ${atMs} ms`;
  return `${place}: ${path}: expected ${show(expected, 600)}, actual ${show(actual, 600)}`;
}

/**
 * `within` wraps whatever may change the stores, so that React can be told of it. `onAdded` hears of
 * each line that is done by hand and is more than a check.
 */
export function driverOf(
  replay: Replay,
  within = (work: () => Promise<void>): Promise<void> => work(),
  onAdded?: (instruction: Instruction) => void,
): Driver {
  let reported = replay.checks.length;

  async function advance(ms: number): Promise<void> {
    await replay.playTo(replay.nowMs + ms);
    const failures = replay.checks.slice(reported).filter(({ passed }) => !passed);
    reported = replay.checks.length;
    if (failures.length > 0) throw new Error(failures.map(describeFailure).join("\n"));
  }

  async function run(...instructions: Instruction[]): Promise<void> {
    for (const [instruction, deed] of instructions.map((one) => [one, readDeed(one)] as const)) {
      // The screen waits for React by itself.
      await (isOnScreen(deed) ? replay.perform(deed) : within(() => replay.perform(deed)));
      if (deed.verb !== "expect" && deed.verb !== "see") onAdded?.(instruction);
    }
    await advance(PAINT_MS);
  }

  return {
    ...replay.client,
    server: replay.server,
    state: () => replay.state,
    advance,
    play: () => advance(Math.max(0, replay.endMs - replay.nowMs) + PAINT_MS),
    run,
    emit: (...events) => run({ event: events }),
    // With no socket there is no frame to lose, and the fault would wait for a later one.
    drop: (...events) =>
      replay.server.sockets.peers.length > 0
        ? run({ fault: "drop" }, { event: events })
        : run({ event: events }),
    link: (link) => run({ link }),
  };
}
