import { act, render } from "@testing-library/react";
import type { LanguageCode } from "../../protocol/language/languages";
import { fetches } from "../../widgets/screens/fetch-code";
import type { Driver } from "../core/driver";
import type { ClientOptions } from "../core/mock-client";
import { type ReplayOptions, usesScreen } from "../core/replay";
import { MOCK_GAMES } from "../views/demo-games";
import { JSDOM_GAPS, quietenJsdom } from "../views/jsdom-gaps";
import { loadPortal, PortalPage } from "../views/replay-page";
import { doOnScreen } from "../views/screen-verbs";
import { advance, atEnd, provideGlobal, vitest } from "./runner";
import { type ScenarioInput, toScenario } from "./scenario-input";
import { begin } from "./start";

export interface PortalOptions extends ClientOptions {
  /** The scenario's by default, or else English. */
  readonly language?: LanguageCode;
}

export interface PortalDriver extends Driver {
  /** Opens a route, and waits for its page. */
  readonly navigate: (to: string) => Promise<void>;
}

export function after(action?: (() => unknown) | null, ms = 200): Promise<void> {
  return act(async () => {
    action?.();
    await advance(ms);
  });
}

export async function loaded(ms?: number): Promise<void> {
  // One page's code can ask for another's.
  for (let awaited = -1; awaited < fetches.length;) {
    awaited = fetches.length;
    await act(() => Promise.allSettled([...fetches, vitest?.vi.dynamicImportSettled()]));
  }
  await after(null, ms);
}

export async function renderPortal(
  input: ScenarioInput = {},
  { language: asked, ...options }: PortalOptions = {},
): Promise<PortalDriver> {
  const scenario = toScenario(input);
  const language = asked ?? scenario.header.language ?? "EN";
  const page = new PortalPage(scenario.header.route);
  const settings: ReplayOptions = {
    advance: (ms) => after(null, ms),
    page: {
      navigate: (to) => act(() => page.navigate(to)),
      setHidden: (hidden) => act(() => page.setHidden(hidden)),
    },
    screen: { settle: () => loaded(0), use: doOnScreen },
    client(server) {
      if (usesScreen(scenario)) server.state.games = MOCK_GAMES;
      return options;
    },
  };
  const { replay, driver } = begin(scenario, settings, (work) => act(work));
  provideGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  for (const [name, value] of Object.entries(JSDOM_GAPS)) provideGlobal(name, value);
  atEnd(quietenJsdom());
  const { runtime } = driver;
  if (language !== "EN") runtime.setPreferences({ language });

  const i18n = await loadPortal(language);
  await replay.playTo(-1);
  const { unmount } = render(page.render(runtime, i18n));
  atEnd(() => {
    unmount();
    page.setHidden(false);
  });
  await loaded(0);
  await driver.advance(-replay.nowMs);

  return {
    ...driver,
    async navigate(to) {
      await after(() => page.navigate(to), 0);
      await loaded(0);
      await driver.advance(200);
    },
  };
}
