// `riverboat/testing`: the real client and portal on a scenario, for a tester's own Vitest files.
export type { EventSketch } from "../core/event-sketch";
export { type ClientOptions, type MockClient, startClient } from "../core/mock-client";
export { type LinkState, MockServer } from "../core/mock-server";
export type { ClientState as ReplayState } from "../../stores/state";
export { ScenarioError } from "../core/scenario-error";
export type { Instruction, Line } from "../core/scenario-format";
export type { Driver } from "./driver";
export type { ScenarioInput, Start } from "./scenario-input";
export { type PortalDriver, type PortalOptions, renderPortal, startScenario } from "./start";
export { after, loaded } from "./virtual-time";
