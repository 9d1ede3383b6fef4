import type { LanguageCode } from "../../protocol/language/languages";
import { type Check, evaluate } from "./expectations";
import { type ClientOptions, type MockClient, startClient } from "./mock-client";
import { MockServer } from "./mock-server";
import { type ClientState, stateOf } from "../../stores/state";
import { onLine, ScenarioError } from "./scenario-error";
import {
  type Deed,
  DEFAULT_START,
  type Header,
  isOnScreen,
  type ScreenDeed,
  type Script,
  type Step,
} from "./scenario-format";
import { act, type ReplayPage } from "./user-actions";
import { words } from "./wording";

/** The client has this long to load and connect, before a scenario's time 0. */
const WARM_UP_MS = 500;

/** The date at a scenario's time 0. */
export const zeroMs = ({ startsAt = DEFAULT_START }: Header): number => Date.parse(startsAt);

/** What the clock must read when a replay is made. */
export const clockStartMs = (header: Header): number => zeroMs(header) - WARM_UP_MS;

export interface ReplayScreen {
  /** Waits for code that is being fetched and for what is being rendered. No virtual time passes. */
  readonly settle: () => Promise<void>;
  /** `actual` is what the screen showed. */
  readonly use: (deed: ScreenDeed) => Pick<Check, "actual" | "passed">;
}

export const usesScreen = ({ steps }: Script): boolean => steps.some(isOnScreen);

/** The language that a scenario insists on, since it would not find its texts in another. */
export function languageOf(script: Script): LanguageCode | undefined {
  return script.header.language ?? (usesScreen(script) ? "EN" : undefined);
}

export const beginsSignedIn = ({ signedIn, member }: Header): boolean =>
  signedIn ?? member !== null;

/** The replies that open a scenario are in place for the client's very first calls. */
export function playOpening({ steps }: Script, server: MockServer): number {
  let played = 0;
  for (let [step] = steps; step?.verb === "reply" && step.atMs === 0; step = steps[++played])
    server.reply(step.value);
  return played;
}

export interface ReplayOptions {
  /** Moves virtual time on, and lets all that falls due run. */
  readonly advance: (ms: number) => Promise<unknown>;
  readonly page?: ReplayPage;
  readonly screen?: ReplayScreen;
  /** Called once the server is made, and before the client first calls it. */
  readonly client?: (server: MockServer) => ClientOptions;
}

/** One playing of a scenario: a mock server, the real client on it, and a place in time. */
export class Replay {
  readonly server: MockServer;
  readonly client: MockClient;
  readonly checks: Check[] = [];
  private timeMs = -WARM_UP_MS;
  private played: number;
  private readonly usesScreen: boolean;

  constructor(
    private readonly scenario: Script,
    private readonly options: ReplayOptions,
  ) {
    const { header } = scenario;
    this.server = new MockServer(header);
    this.played = playOpening(scenario, this.server);
    this.usesScreen = usesScreen(scenario);
    const signedIn = beginsSignedIn(header);
    this.client = startClient(this.server, { signedIn, ...options.client?.(this.server) });
  }

  get nowMs(): number {
    return this.timeMs;
  }

  get next(): Step | undefined {
    return this.scenario.steps[this.played];
  }

  /** The time of the last line. */
  get endMs(): number {
    return this.scenario.steps.at(-1)?.atMs ?? 0;
  }

  get state(): ClientState {
    return stateOf(this.client.runtime.stores);
  }

  /** Plays every line up to and at that time. Wait for one call before making the next. */
  async playTo(targetMs: number, goesOn = () => true): Promise<void> {
    for (let step = this.next; step && step.atMs <= targetMs; step = this.next) {
      if (!goesOn()) return;
      await this.waitUntil(step.atMs);
      this.played++;
      await this.perform(step, step.line);
    }
    await this.waitUntil(targetMs);
  }

  /** Does one thing now, whether or not the scenario has it. Only the screen's verbs wait first. */
  async perform(deed: Deed, line?: number): Promise<void> {
    const { server, client, options } = this;
    const { page, screen } = options;
    const when = { line, atMs: this.timeMs };

    if (isOnScreen(deed)) {
      if (!screen) throw new ScenarioError(words("noScreen", { verb: deed.verb }), line);
      await screen.settle();
      this.checks.push({ ...when, path: deed.verb, expected: deed.value, ...screen.use(deed) });
      if (deed.verb !== "see") await screen.settle();
    } else if (deed.verb === "action") {
      onLine(line, () => act(deed.value, { server, client, page }));
      if (this.usesScreen) await screen?.settle();
    } else if (deed.verb === "expect") this.checks.push(...evaluate(deed.value, this.state, when));
    else onLine(line, () => server.perform(deed));
  }

  stop(): void {
    this.client.stop();
    this.server.close();
  }

  private async waitUntil(timeMs: number): Promise<void> {
    const waitMs = Math.max(0, timeMs - this.timeMs);
    await this.options.advance(waitMs);
    this.timeMs += waitMs;
  }
}
