import { act, render } from "@testing-library/react";
import { onTestFinished, vi } from "vitest";
import { fetchLaterParts } from "../../app/loading/later";
import { createI18n } from "../../i18n/create-i18n";
import type { LanguageCode } from "../../protocol/language/languages";
import type { ClientOptions } from "../core/mock-client";
import { clockStartMs, Replay, type ReplayOptions } from "../core/replay";
import type { Scenario } from "../core/scenario-format";
import { PortalPage } from "../views/replay-page";
import { type Driver, driverOf } from "./driver";
import { type ScenarioInput, toScenario } from "./scenario-input";
import { after, ensureVirtualTime, loaded, provideGlobal, replaceGlobal } from "./virtual-time";

export interface PortalOptions extends ClientOptions {
  /** English by default. */
  readonly language?: LanguageCode;
}

export interface PortalDriver extends Driver {
  /** Opens a route, and waits for its page. */
  readonly navigate: (to: string) => Promise<void>;
}

function begin(scenario: Scenario, options: ReplayOptions): Replay {
  ensureVirtualTime(clockStartMs(scenario.header));
  const replay = new Replay(scenario, options);
  onTestFinished(() => replay.stop());
  return replay;
}

/**
 * Runs the real transport, streams and stores on a scenario, with no views and no DOM. It resolves
 * at time 0, with the client connected, and everything stops when the test ends.
 */
export async function startScenario(
  input: ScenarioInput = {},
  options: ClientOptions = {},
): Promise<Driver> {
  const replay = begin(toScenario(input), {
    advance: (ms) => vi.advanceTimersByTimeAsync(ms),
    client: () => options,
  });
  const driver = driverOf(replay, (work) => Promise.resolve().then(work));
  await driver.advance(-replay.nowMs);
  return driver;
}

/** What the portal uses of a browser and jsdom lacks. */
function completeJsdom(): void {
  if (typeof document === "undefined")
    throw new Error(
      'renderPortal needs a DOM. Begin the file with "// @vitest-environment jsdom".',
    );
  const ignore = (): void => undefined;
  provideGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  provideGlobal("matchMedia", () => ({
    matches: false,
    addEventListener: ignore,
    removeEventListener: ignore,
  }));
  provideGlobal(
    "ResizeObserver",
    class {
      observe = ignore;
      unobserve = ignore;
      disconnect = ignore;
    },
  );
  replaceGlobal("scrollTo", ignore);
}

/** The same, with the whole portal rendered under StrictMode, for Testing Library's `screen`. */
export async function renderPortal(
  input: ScenarioInput = {},
  { language = "EN", ...options }: PortalOptions = {},
): Promise<PortalDriver> {
  completeJsdom();
  const scenario = toScenario(input);
  const page = new PortalPage(scenario.header.route);
  const within = (work: () => void): Promise<void> => after(work, 0);
  const replay = begin(scenario, {
    advance: (ms) => after(null, ms),
    page: {
      navigate: (to) => act(() => page.navigate(to)),
      setHidden: (hidden) => act(() => page.setHidden(hidden)),
    },
    client: () => options,
  });
  const driver = driverOf(replay, within);
  const { runtime } = driver;
  if (language !== "EN") runtime.setPreferences({ language });

  await fetchLaterParts();
  await replay.playTo(-1);
  const { unmount } = render(page.render(runtime, await createI18n(language)));
  onTestFinished(() => {
    unmount();
    page.setHidden(false);
  });
  await loaded(0);
  await driver.advance(-replay.nowMs);

  return {
    ...driver,
    async navigate(to) {
      await within(() => page.navigate(to));
      await loaded(0);
      await driver.advance(200);
    },
  };
}
