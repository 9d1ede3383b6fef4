// `riverboat/playwright`. docs/replay.md is its manual.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, type Page, type Route } from "@playwright/test";
import { LAB_PATH } from "../../protocol/paths";
import { type ScenarioInput, toScenario } from "../testing/scenario-input";
import { ASK_SCENARIO, type DrivenWindow, type Opening, type PageDriver } from "./page-driver";

export { expect } from "@playwright/test";
export type { ScenarioInput };

/** The build puts the client beside the folder that this code runs from. */
const CLIENT_FROM_HERE = "../client";
const clientDir = fileURLToPath(new URL(CLIENT_FROM_HERE, import.meta.url));
/** No such host exists. Its pages come from the package's files, and nothing listens. */
const ORIGIN = "https://riverboat.invalid";

export interface Riverboat extends PageDriver {
  /** Opens the portal on a scenario, and resolves at its time 0. */
  readonly open: (scenario: ScenarioInput) => Promise<void>;
}

export interface RiverboatOptions {
  /** Opened before each test, if it is given. */
  readonly scenario: ScenarioInput | undefined;
}

function sendFile(route: Route): Promise<void> {
  const { pathname } = new URL(route.request().url());
  const isFile = extname(pathname) && pathname !== "/index.html";
  const path = join(clientDir, isFile ? pathname : `${LAB_PATH}/driven.html`);
  return route.fulfill(existsSync(path) ? { path } : { status: 404 });
}

function inPage(page: Page, name: keyof PageDriver, given: unknown[]): Promise<unknown> {
  return page.evaluate(
    async ([method, values]) => {
      const driver = await (window as DrivenWindow).riverboat;
      if (!driver) throw new Error("The portal is not open. Call riverboat.open first.");
      return (driver[method] as (...values: unknown[]) => Promise<unknown>)(...values);
    },
    [name, given] as const,
  );
}

export const test = base.extend<{ riverboat: Riverboat } & RiverboatOptions>({
  scenario: [undefined, { option: true }],
  baseURL: ORIGIN,

  riverboat: [
    async ({ page, scenario }, provide) => {
      let opening: Opening = { id: randomUUID(), entries: toScenario({}).entries };
      await page.context().route(`${ORIGIN}/**`, sendFile);
      await page.exposeFunction(ASK_SCENARIO, () => opening);

      async function open(input: ScenarioInput): Promise<void> {
        const { header, entries } = toScenario(input);
        opening = { id: randomUUID(), entries };
        await page.goto(ORIGIN + (header.route ?? "/"));
        await inPage(page, "advance", [0]);
      }

      // As steps, so that the report and the trace viewer show them, and at the test's own line.
      const step =
        <Name extends keyof PageDriver>(name: Name) =>
        (...given: Parameters<PageDriver[Name]>) =>
          base.step(
            `riverboat.${name}(${JSON.stringify(given).slice(1, -1).slice(0, 200)})`,
            async () => {
              if (page.url() === "about:blank") await open({});
              return inPage(page, name, given);
            },
            { box: true },
          ) as ReturnType<PageDriver[Name]>;

      if (scenario !== undefined) await open(scenario);
      await provide({
        open,
        emit: step("emit"),
        drop: step("drop"),
        link: step("link"),
        run: step("run"),
        advance: step("advance"),
        play: step("play"),
        state: step("state"),
      });
    },
    { auto: true },
  ],
});
