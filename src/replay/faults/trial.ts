import type { Observable } from "rxjs";
import { MAX_SEPARATE_NOTICES } from "../../../streams/feeds/notices";
import { POLL_WHILE_UP_MS } from "../../../streams/feeds/poll-ticks";
import { raisesNotice } from "../../protocol/events";
import { MAX_BEHIND } from "../../protocol/live/socket";
import { isLoaded } from "../../stores/loaded";
import type { ClientState } from "../../stores/state";
import { type Check, evaluate } from "../core/expectations";
import { type Replay, zeroMs } from "../core/replay";
import { inVirtualTime, SETTLE_MS } from "../core/run-scenario";
import type { Script, Step } from "../core/scenario-format";
import { addedStep, type Fault, weave } from "./fault-plan";

/** After the last fault: long enough for the slowest poll as well. */
const HEAL_MS = POLL_WHILE_UP_MS + SETTLE_MS;
const VERSIONED = ["wallet", "badges", "winners", "team", "status"] as const;

interface Run {
  readonly state: ClientState;
  /** Each time that a store went back to an older version. */
  readonly regressions: readonly Check[];
  /** How many events of the log deserve a notice. */
  readonly noticeable: number;
}

function watchVersions({ client }: Replay, startMs: number): Check[] {
  const found: Check[] = [];
  for (const name of VERSIONED) {
    const value$: Observable<{ version: number; epoch?: string }> =
      client.runtime.stores[name].value$;
    let before: { version: number; epoch?: string } | undefined;
    value$.subscribe((value) => {
      const { version, epoch } = value;
      if (before && isLoaded(value) && before.epoch === epoch && version < before.version) {
        // A millisecond on, every timer of this moment has run.
        const atMs = Date.now() - startMs + 1;
        const expected = { atLeast: before.version };
        found.push({ atMs, path: `${name}.version`, expected, actual: version, passed: false });
      }
      before = value;
    });
  }
  return found;
}

/** Whether the page follows one log from start to end, and so sees every event of it. */
function seesEveryEvent({ steps }: Script): boolean {
  const events = steps.flatMap(({ verb, value }) => (verb === "event" ? value : []));
  const breaks = ({ verb, value }: Step): boolean =>
    verb === "action" ? value.type.startsWith("log") : verb === "server" || verb === "frame";
  return events.length <= MAX_BEHIND && !steps.some(breaks);
}

/** What must be so once the network has healed, whatever it did. */
function endingOf(script: Script, { state, noticeable }: Run): Record<string, unknown> {
  const { wallet, badges, contracts, winners, login, link, salary, notices } = state;
  const { version: _version, ...team } = state.team;
  return {
    "login.status": login.status,
    "link.status": link.status,
    wallet,
    badges,
    contracts,
    "winners.list": winners.list,
    team,
    ...(seesEveryEvent(script) && {
      "salary.total": salary.total,
      // More than a few may be gathered into a summary.
      "notices.length": noticeable > MAX_SEPARATE_NOTICES ? { atMost: noticeable } : notices.length,
    }),
  };
}

/** A scenario with no checks of its own, and how it ends on a sound network. */
export class Trial {
  private constructor(
    private readonly script: Script,
    private readonly healedMs: number,
    private readonly clean: Run,
  ) {}

  static async of({ header, steps }: Script): Promise<Trial> {
    const mendedMs = (steps.at(-1)?.atMs ?? 0) + SETTLE_MS;
    const isCut = (steps.findLast(({ verb }) => verb === "link")?.value ?? "up") !== "up";
    const script = {
      header,
      steps: isCut ? [...steps, addedStep(mendedMs, { link: "up" })] : steps,
    };
    const healedMs = mendedMs + HEAL_MS;
    return new Trial(script, healedMs, await run(script, healedMs));
  }

  stepsWith(faults: readonly Fault[]): Step[] {
    return weave(this.script.steps, faults);
  }

  /** What goes wrong under these faults and not without them, each as an `expect` would find it. */
  async failuresUnder(faults: readonly Fault[]): Promise<Check[]> {
    const { script, healedMs, clean } = this;
    const { state, regressions } = await run(
      { ...script, steps: this.stepsWith(faults) },
      healedMs,
    );
    return [
      ...regressions.filter(({ path }) => !clean.regressions.some((own) => own.path === path)),
      ...evaluate(endingOf(script, clean), state, { atMs: healedMs }).filter(
        ({ passed }) => !passed,
      ),
    ];
  }
}

function run(script: Script, untilMs: number): Promise<Run> {
  return inVirtualTime(script, async (replay) => {
    const regressions = watchVersions(replay, zeroMs(script.header));
    await replay.playTo(untilMs);
    const noticeable = replay.server.account.log.history.filter(raisesNotice).length;
    return { state: replay.state, regressions, noticeable };
  });
}
