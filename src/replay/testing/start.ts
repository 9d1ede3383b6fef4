import { type Driver, driverOf } from "../core/driver";
import type { ClientOptions } from "../core/mock-client";
import { clockStartMs, Replay, type ReplayOptions } from "../core/replay";
import type { Scenario } from "../core/scenario-format";
import { advance, atEnd, end, ensureVirtualTime } from "./runner";
import { type ScenarioInput, toScenario } from "./scenario-input";

export function begin(
  scenario: Scenario,
  options: ReplayOptions,
  within?: Parameters<typeof driverOf>[1],
): { replay: Replay; driver: Driver } {
  ensureVirtualTime(clockStartMs(scenario.header));
  const replay = new Replay(scenario, options);
  atEnd(() => replay.stop());
  const stop = (): void => {
    replay.client.stop();
    end();
  };
  return { replay, driver: { ...driverOf(replay, within), stop } };
}

/**
 * Runs the real transport, streams and stores on a scenario, with no views and no DOM. It resolves
 * at time 0, with the client connected. Outside Vitest, call `stop` to get the real clock back.
 */
export async function startScenario(
  input: ScenarioInput = {},
  options: ClientOptions = {},
): Promise<Driver> {
  const { replay, driver } = begin(toScenario(input), { advance, client: () => options });
  await driver.advance(-replay.nowMs);
  return driver;
}
