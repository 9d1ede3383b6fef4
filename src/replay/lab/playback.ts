import type { LanguageCode } from "../../protocol/language/languages";
import { PAINT_MS } from "../core/driver";
import type { Check } from "../core/expectations";
import type { Fault } from "../core/frame-faults";
import type { LinkState } from "../core/mock-server";
import { readDeed } from "../core/read-line";
import { scenarioOf } from "../core/read-scenario";
import type { ClientState } from "../../stores/state";
import { ScenarioError } from "../core/scenario-error";
import { MAX_AT_MS, type Scenario } from "../core/scenario-format";
import type { Wording } from "../core/wording";
import type { Run, Stage } from "./stage-api";
import type { Mark } from "./trace";
import { wordingOf } from "./use-spelling";

const TICK_MS = 100;
/** How long a scenario plays on after its last line: enough for a socket to come back. */
const TAIL_MS = 6_000;
/** What the portal does this soon after a click or a key is the user's doing. */
const USER_MS = 1_000;
/** A seek that takes longer shows its progress this often. */
const PROGRESS_MS = 1_000;

export interface NamedScenario {
  /** Of its file, without the ending. */
  readonly name: string;
  readonly scenario: Scenario;
  /** One of the lab's own, as it came. */
  readonly isExample?: boolean;
}

/** All that the panel shows. */
export interface PlaybackView extends NamedScenario {
  readonly nowMs: number;
  readonly durationMs: number;
  /** Where a seek is heading. */
  readonly targetMs: number | undefined;
  readonly playing: boolean;
  readonly speed: number;
  readonly hasNext: boolean;
  readonly linesByHand: number;
  readonly state: ClientState;
  readonly checks: readonly Check[];
  readonly marks: readonly Mark[];
  readonly link: LinkState;
  readonly faults: readonly Fault[];
  /** Why a line could not be played. */
  readonly problem: Wording | undefined;
}

/** Plays, pauses and seeks a scenario on the stage, one operation at a time. */
export class Playback {
  private run: Run | undefined;
  private shown: PlaybackView | undefined;
  private readonly listeners = new Set<() => void>();
  private queue = Promise.resolve();
  private waiting = 0;
  private mode: "playing" | "paused" | "ended" = "playing";
  private speed = 1;
  private durationMs = 0;
  private targetMs: number | undefined;
  private linesByHand = 0;
  private problem: Wording | undefined;
  private tickedAtMs = performance.now();
  private touchedAtMs = -Infinity;

  constructor(
    private readonly stage: Stage,
    private readonly language: LanguageCode,
    private namedScenario: NamedScenario,
    pausedAtMs?: number,
  ) {
    this.load(namedScenario, pausedAtMs);
    setInterval(() => this.tick(), TICK_MS);
  }

  readonly view = (): PlaybackView | undefined => this.shown;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Plays from the start, unless it is given a moment to stand at. */
  load(namedScenario: NamedScenario, pausedAtMs?: number): void {
    this.targetMs = undefined;
    this.enqueue(async () => {
      this.namedScenario = namedScenario;
      this.linesByHand = 0;
      const atMs = Math.min(pausedAtMs ?? 0, MAX_AT_MS);
      this.durationMs = Math.max(atMs, (namedScenario.scenario.steps.at(-1)?.atMs ?? 0) + TAIL_MS);
      this.mode = pausedAtMs === undefined ? "playing" : "paused";
      this.targetMs = atMs;
      await this.rewind();
      await this.goTo(atMs);
    });
  }

  /** At the end, it plays again from the start. */
  play(): void {
    if (this.nowMs >= this.durationMs) this.seek(0);
    this.mode = "playing";
    this.publish();
  }

  pause(): void {
    this.mode = "paused";
    this.publish();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.publish();
  }

  /** Plays up to and including the next line. */
  step(): void {
    this.pause();
    this.enqueue(async () => {
      const { replay } = this.run ?? {};
      if (replay?.next) await replay.playTo(replay.next.atMs);
    });
  }

  /** Time runs only forwards, so going back is playing again from the start, at full speed. */
  seek(timeMs: number): void {
    const targetMs = Math.round(Math.min(Math.max(timeMs, 0), this.durationMs));
    if (this.mode === "ended") this.mode = "paused";
    this.targetMs = targetMs;
    this.publish();
    this.enqueue(async () => {
      if (this.targetMs !== targetMs) return;
      if (targetMs < this.nowMs) await this.rewind();
      await this.goTo(targetMs);
    });
  }

  /** Does something now, and adds it to the scenario. Rejects if it is not a sound line. */
  byHand(instruction: object): Promise<void> {
    return new Promise((done, refuse) => {
      this.enqueue(async () => {
        const { namedScenario, linesByHand } = this;
        try {
          await this.run?.replay.perform(readDeed(instruction), this.write(instruction));
        } catch (error) {
          Object.assign(this, { namedScenario, linesByHand });
          return refuse(new ScenarioError(wordingOf(error, false)));
        }
        await this.run?.replay.playTo(this.nowMs + (this.mode === "paused" ? PAINT_MS : 0));
        done();
      });
    });
  }

  /** Someone is using the portal, which needs time to pass even after the scenario's end. */
  touch(): void {
    this.touchedAtMs = performance.now();
    this.playOn();
  }

  private get nowMs(): number {
    return this.run?.replay.nowMs ?? 0;
  }

  private playOn(): void {
    this.durationMs = Math.max(this.durationMs, this.nowMs + TAIL_MS);
    if (this.mode === "ended") this.mode = "playing";
  }

  /** Returns the new line's number. */
  private write(instruction: object): number {
    const { entries } = this.namedScenario.scenario;
    const line = (entries.at(-1)?.line ?? 0) + 1;
    const value = Object.assign({ at: 0 }, instruction, { at: Math.max(0, this.nowMs) });
    this.namedScenario = {
      name: this.namedScenario.name,
      scenario: scenarioOf([...entries, { line, value }]),
    };
    this.linesByHand++;
    this.playOn();
    return line;
  }

  private async rewind(): Promise<void> {
    // A scenario's own clicks make the portal do the same things, and are written already.
    const onAction = (instruction: object): void => {
      const isByUser = performance.now() - this.touchedAtMs < USER_MS;
      if (isByUser) this.enqueue(() => void this.write(instruction));
    };
    this.problem = undefined;
    this.touchedAtMs = -Infinity;
    this.run = await this.stage.open(this.namedScenario.scenario, this.language, {
      onAction,
      onRoute: (to) => onAction({ action: { type: "navigate", to } }),
    });
  }

  /** It gives way to a later seek. */
  private async goTo(targetMs: number): Promise<void> {
    let shownAtMs = performance.now();
    await this.run?.skipTo(targetMs, () => {
      if (performance.now() - shownAtMs > PROGRESS_MS) {
        this.publish();
        shownAtMs = performance.now();
      }
      return this.targetMs === targetMs;
    });
    if (this.targetMs === targetMs) this.targetMs = undefined;
  }

  private tick(): void {
    // After a stall, such as a hidden tab, it goes on from where it was.
    const passedMs = Math.min(performance.now() - this.tickedAtMs, 10 * TICK_MS);
    if (this.waiting > 0) return;
    this.tickedAtMs = performance.now();
    if (this.mode !== "playing") return this.publishChanges();

    this.enqueue(async () => {
      const untilMs = Math.min(this.durationMs, this.nowMs + Math.round(passedMs * this.speed));
      await this.run?.replay.playTo(untilMs);
      if (this.mode === "playing" && this.nowMs >= this.durationMs) this.mode = "ended";
    });
  }

  /** A paused portal can still be used, and so its stores can still change. */
  private publishChanges(): void {
    if (this.run?.marks.length !== this.shown?.marks.length) this.publish();
  }

  private enqueue(work: () => void | Promise<void>): void {
    this.waiting++;
    this.queue = this.queue
      .then(work)
      .catch((error: unknown) => {
        this.problem = wordingOf(error);
        this.mode = "paused";
        this.targetMs = undefined;
      })
      .then(() => {
        this.waiting--;
        this.publish();
      });
  }

  private publish(): void {
    if (!this.run) return;
    const { replay, marks } = this.run;
    const { rest, sockets, faults } = replay.server;
    const { durationMs, targetMs, speed, linesByHand, problem } = this;
    this.shown = {
      ...this.namedScenario,
      ...{ durationMs, targetMs, speed, linesByHand, problem },
      nowMs: Math.max(0, replay.nowMs),
      playing: this.mode === "playing",
      hasNext: replay.next !== undefined,
      state: replay.state,
      checks: [...replay.checks],
      marks: [...marks],
      link: sockets.reachable ? "up" : rest.reachable ? "socket-down" : "down",
      faults: [...faults],
    };
    for (const listener of this.listeners) listener();
  }
}
