// `riverboat/testing`: the real client and portal on a scenario, for a tester's own test files.
import type * as Views from "./render-portal";

export type { Driver } from "../core/driver";
export type { EventSketch } from "../core/event-sketch";
export { type ClientOptions, type MockClient, startClient } from "../core/mock-client";
export { type LinkState, MockServer } from "../core/mock-server";
export type { ClientState as ReplayState } from "../../stores/state";
export { ScenarioError } from "../core/scenario-error";
export type { Instruction, Line } from "../core/scenario-format";
export type { PortalDriver, PortalOptions } from "./render-portal";
export type { ScenarioInput, Start } from "./scenario-input";
export { startScenario } from "./start";

/** Without a DOM, neither the portal nor React is loaded, or needs to be installed. */
const loadedViews = typeof document === "undefined" ? undefined : await import("./render-portal");

function views(): typeof Views {
  if (loadedViews) return loadedViews;
  throw new Error(
    'renderPortal needs a DOM. In Vitest, begin the file with "// @vitest-environment jsdom".',
  );
}

/** As `startScenario`, with the whole portal rendered under StrictMode, for Testing Library's `screen`. */
export const renderPortal: typeof Views.renderPortal = async (...given) =>
  views().renderPortal(...given);

/** Does something, then lets virtual time pass and React catch up. */
export const after: typeof Views.after = (...given) => views().after(...given);

/** Waits for the code of whatever has just opened. */
export const loaded: typeof Views.loaded = (...given) => views().loaded(...given);
