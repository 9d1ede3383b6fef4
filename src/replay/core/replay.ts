import { type Check, evaluate } from "./expectations";
import { type ClientOptions, type MockClient, startClient } from "./mock-client";
import { MockServer } from "./mock-server";
import { type ClientState, stateOf } from "../../stores/state";
import { onLine } from "./scenario-error";
import { type Deed, DEFAULT_START, type Header, type Scenario, type Step } from "./scenario-format";
import { act, type ReplayPage } from "./user-actions";

/** The client has this long to load and connect, before a scenario's time 0. */
const WARM_UP_MS = 500;

/** The date at a scenario's time 0. */
export const zeroMs = ({ startsAt = DEFAULT_START }: Header): number => Date.parse(startsAt);

/** What the clock must read when a replay is made. */
export const clockStartMs = (header: Header): number => zeroMs(header) - WARM_UP_MS;

export interface ReplayOptions {
  /** Moves virtual time on, and lets all that falls due run. */
  readonly advance: (ms: number) => Promise<unknown>;
  readonly page?: ReplayPage;
  /** Called once the server is made, and before the client first calls it. */
  readonly client?: (server: MockServer) => ClientOptions;
  readonly beforeStep?: (step: Step) => void | Promise<void>;
}

/** One playing of a scenario: a mock server, the real client on it, and a place in time. */
export class Replay {
  readonly server: MockServer;
  readonly client: MockClient;
  readonly checks: Check[] = [];
  private timeMs = -WARM_UP_MS;
  private played = 0;

  constructor(
    private readonly scenario: Pick<Scenario, "header" | "steps">,
    private readonly options: ReplayOptions,
  ) {
    const { header } = scenario;
    this.server = new MockServer(header);
    // The replies that open a scenario are in place for the client's very first calls.
    for (let step = this.next; step?.verb === "reply" && step.atMs === 0; step = this.next) {
      this.server.reply(step.value);
      this.played++;
    }
    const signedIn = header.signedIn ?? header.member !== null;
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
  async playTo(targetMs: number): Promise<void> {
    for (let step = this.next; step && step.atMs <= targetMs; step = this.next) {
      await this.waitUntil(step.atMs);
      await this.options.beforeStep?.(step);
      this.played++;
      const { line } = step;
      onLine(line, () => this.perform(step, line));
    }
    await this.waitUntil(targetMs);
  }

  /** Does one thing now, whether or not the scenario has it. */
  perform({ verb, value }: Deed, line?: number): void {
    const { server, client } = this;
    switch (verb) {
      case "event":
        return void server.event(...value);
      case "latest":
        return server.latest(value.topic, value.data);
      case "chat":
        return server.chat(value);
      case "link":
        return server.link(value);
      case "frame":
        return server.frame(value[0], value[1]);
      case "reply":
        return server.reply(value);
      case "fault":
        return server.fault(value);
      case "server":
        return value.type === "revoke" ? server.revoke() : server.restore(value.wallet, value);
      case "action":
        return act(value, { server, client, page: this.options.page });
      case "expect":
        return void this.checks.push(...evaluate(value, this.state, { line, atMs: this.timeMs }));
    }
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
