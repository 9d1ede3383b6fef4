import { install } from "@sinonjs/fake-timers";
import type { MockServer } from "../core/mock-server";
import { playOpening, zeroMs } from "../core/replay";
import { isForServer, type Script } from "../core/scenario-format";

const TICK_MS = 10;

/** Gives this process the scenario's date, which stands still until `playInRealTime` moves it. */
export const takeOverDate = ({ header }: Script) =>
  install({ now: zeroMs(header), toFake: ["Date"] });

export interface Progress {
  /** Null until the first client is live. */
  readonly atMs: number | null;
  readonly ended: boolean;
}

/** Plays the server's lines of a scenario, from the moment that its first client is live. */
export function playInRealTime(
  script: Script,
  server: MockServer,
  date: ReturnType<typeof takeOverDate>,
  onError: (error: unknown) => void,
): { progress: () => Progress; stop: () => void } {
  const steps = script.steps.slice(playOpening(script, server)).filter(isForServer);
  const setTime = (atMs: number): void => date.setSystemTime(zeroMs(script.header) + atMs);
  let startedMs: number | undefined;
  let played = 0;

  const elapsedMs = () =>
    startedMs === undefined ? null : Math.floor(performance.now() - startedMs);

  const ticking = setInterval(() => {
    if (server.sockets.peers.length > 0) startedMs ??= performance.now();
    const nowMs = elapsedMs();
    if (nowMs === null) return;
    for (let step = steps[played]; step && step.atMs <= nowMs; step = steps[++played]) {
      setTime(step.atMs);
      // What a tester has done meanwhile can make a line unsound, such as a stake with no money.
      try {
        server.perform(step);
      } catch (error) {
        onError(error);
      }
    }
    setTime(nowMs);
  }, TICK_MS);

  return {
    progress: () => ({
      atMs: elapsedMs(),
      ended: startedMs !== undefined && played === steps.length,
    }),
    stop: () => clearInterval(ticking),
  };
}
