// The page behind `riverboat/playwright`: the portal, its mock server and their clock.
import "../../ui/theme/base.css";
import { driverOf, PAINT_MS } from "../core/driver";
import { scenarioOf } from "../core/read-scenario";
import type { Line } from "../core/scenario-format";
import { ASK_SCENARIO, type DrivenWindow, type PageDriver } from "../playwright/page-driver";
import { startPortal } from "../views/portal-run";
import { PortalPage } from "../views/replay-page";
import { stayOnPage } from "./stay-on-page";
import { watchUser } from "./watch-user";

/** What the test has added to the scenario, and how far it has got. It outlasts a reload. */
interface Journal {
  nowMs: number;
  readonly lines: Line[];
}

async function start(ask: NonNullable<DrivenWindow[typeof ASK_SCENARIO]>): Promise<PageDriver> {
  const { id, entries } = await ask();
  const kept = JSON.parse(sessionStorage.getItem(id) ?? "null") as Journal | null;
  const journal = kept ?? { nowMs: -1, lines: [] };
  const added = journal.lines.map((value) => ({ line: 0, value }));
  const scenario = scenarioOf([...entries, ...added]);

  const asked = location.pathname + location.search;
  const page = new PortalPage(kept ? scenario.header.route : asked, { ownsAddress: true });
  let isUsed = false;
  const note = (instruction: object): void =>
    void journal.lines.push({ ...instruction, at: Math.max(0, run.replay.nowMs) } as Line);
  const run = await startPortal(scenario, {
    language: scenario.header.language ?? "EN",
    page,
    forViews: (runtime) => watchUser(runtime, (instruction) => isUsed && note(instruction)),
  });
  await run.skipTo(journal.nowMs);
  if (page.route !== asked) page.navigate(asked);
  const driver = driverOf(run.replay, undefined, note);

  let queue: Promise<unknown> = run.replay.playTo(Math.max(0, journal.nowMs)).then(run.settle);
  function inTurn<Given extends unknown[], T>(work: (...given: Given) => T | Promise<T>) {
    return (...given: Given): Promise<T> => {
      const done = queue.then(() => work(...given)).finally(run.settle);
      queue = done.catch(() => undefined);
      return done;
    };
  }

  // What a click sets off may need a timer, and the test should not have to know.
  const react = inTurn(async () => {
    await run.settle();
    await run.replay.playTo(run.replay.nowMs + PAINT_MS);
    isUsed = false;
  });
  for (const type of ["click", "submit"]) {
    const follow = ({ isTrusted }: Event): void => {
      if (!isTrusted || isUsed) return;
      isUsed = true;
      void react();
    };
    addEventListener(type, follow, true);
  }
  addEventListener("pagehide", () => {
    sessionStorage.setItem(id, JSON.stringify({ ...journal, nowMs: run.replay.nowMs }));
  });

  return {
    emit: inTurn(driver.emit),
    drop: inTurn(driver.drop),
    link: inTurn(driver.link),
    run: inTurn(driver.run),
    advance: inTurn(driver.advance),
    play: inTurn(driver.play),
    state: inTurn(driver.state),
  };
}

const driven: DrivenWindow = window;
stayOnPage();
if (driven[ASK_SCENARIO]) driven.riverboat = start(driven[ASK_SCENARIO]);
