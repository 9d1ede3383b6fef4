import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, it } from "vitest";
import { compare, inTurns, median, percentile, report } from "../../support/bench";
import { launchChromium } from "./chromium";
import { startLiveServer } from "./live-server";
import { ROWS } from "./pages/rows";
import { makeEvents, marksAfter, paintTimes, rowsAfter } from "./workload";

const BURST = 10_000;
const PER_SECOND = 2_000;
const STEADY_SECONDS = 3;
const LONE_EVENTS = 10;
const FRAME_MS = 1000 / 60;
/** Enough to fill the table before anything is measured. */
const FILLING = 2 * ROWS;
/** Longer than a changed balance flashes. */
const QUIET_MS = 1_500;
/** Longer than a figure's changes count as a stream. */
const CALM_MS = 500;
/** The first changes the badge once, and the second the balance. */
const LAST_STEPS = [10, 1];

/** These draw only the rows in view, and the others all 200. */
const IN_VIEW_ONLY = ["ours", "windowed"];
const PAGES = ["ours", "ordinary", "tuned", "windowed"];

const LOG = makeEvents(FILLING + BURST + LAST_STEPS[0] + LAST_STEPS[1]);
let chromium, server;

beforeAll(async () => {
  chromium = launchChromium();
  server = await startLiveServer();
});
afterAll(async () => {
  await chromium.close();
  await server.close();
});

/** A pace gives the events to `send`, and returns the time at which each one happened. */
function allAtOnce(events, send) {
  const atMs = Date.now();
  send(events);
  return events.map(() => atMs);
}

async function steadily(events, send) {
  const startMs = Date.now();
  const times = [];
  while (times.length < events.length) {
    await sleep(1);
    const due = events.slice(times.length, ((Date.now() - startMs) * PER_SECOND) / 1000);
    times.push(...allAtOnce(due, send));
  }
  return times;
}

async function eachAlone(events, send) {
  const times = [];
  for (const event of events) {
    await sleep(QUIET_MS);
    times.push(...allAtOnce([event], send));
  }
  return times;
}

/** Plays `count` events to a fresh page, and checks that it then shows what they add up to. */
function play(page, count, pace) {
  const connected = server.nextReader({ batched: page !== "ordinary" });
  return chromium.withTab(server.urlOf(page), async (tab) => {
    const send = await connected;
    const end = FILLING + count;
    const events = LOG.slice(FILLING, end);
    const shown = (sent) => tab.call("painted", marksAfter(LOG.slice(0, sent)));

    send(LOG.slice(0, FILLING));
    await shown(FILLING);
    await sleep(QUIET_MS);

    const finished = shown(end);
    const beforeMs = await tab.mainThreadMs();
    const happened = await pace(events, send);
    await finished;
    const mainThreadMs = (await tab.mainThreadMs()) - beforeMs;

    const painted = paintTimes(events, await tab.call("frames"));
    expect(await tab.call("rows")).toEqual(rowsAfter(LOG.slice(0, end)));
    // A figure's markup tells of the change before it, so each page gets the same calm last steps.
    let sent = end;
    for (const step of LAST_STEPS) {
      await sleep(CALM_MS);
      send(LOG.slice(sent, (sent += step)));
      await shown(sent);
    }

    const delaysMs = painted.map((atMs, index) => atMs - happened[index]);
    return { mainThreadMs, delaysMs, html: await tab.call("html") };
  });
}

/** Gives a function that picks one figure from each run of a page. */
async function race(repeats, pages, count, pace) {
  const contenders = pages.map((page) => [page, () => play(page, count, pace)]);
  const runs = await inTurns(repeats, Object.fromEntries(contenders));
  for (const page of pages) {
    const [twin] = runs[IN_VIEW_ONLY.includes(page) ? "ours" : "ordinary"];
    for (const { html } of runs[page])
      expect(html).toEqual({ header: runs.ours[0].html.header, table: twin.html.table });
  }
  return (page, figure) => runs[page].flatMap(figure);
}

const mainThread = ({ mainThreadMs }) => mainThreadMs;

it("takes a burst of 10,000 events", async () => {
  const of = await race(7, PAGES, BURST, allAtOnce);
  for (const [page, atMost] of Object.entries({ ordinary: 0.07, tuned: 0.7, windowed: Infinity })) {
    compare(`Main thread for a burst of 10,000 events, beside ${page}`, {
      ours: of("ours", mainThread),
      baseline: of(page, mainThread),
      unit: "ms",
      atMost,
    });
  }
});

it("keeps up with 2,000 events a second", async () => {
  const of = await race(5, PAGES, PER_SECOND * STEADY_SECONDS, steadily);
  const both = (page, figure) => ({ ours: of("ours", figure), baseline: of(page, figure) });
  const targets = { ordinary: 0.3, tuned: Infinity, windowed: Infinity };
  for (const [page, atMost] of Object.entries(targets)) {
    compare(`Main thread at 2,000 events a second, beside ${page}`, {
      ...both(page, (run) => mainThread(run) / STEADY_SECONDS),
      unit: "ms a second",
      atMost,
    });
  }
  compare("Event to paint at 2,000 events a second, p95, beside ordinary", {
    ...both("ordinary", ({ delaysMs }) => percentile(delaysMs, 0.95)),
    unit: "ms",
    atMost: 2,
  });
});

it("paints one event on a quiet page at once", async () => {
  const of = await race(2, ["ours", "ordinary"], LONE_EVENTS, eachAlone);
  const [ours, baseline] = ["ours", "ordinary"].map((page) => of(page, (run) => run.delaysMs));
  compare("One event to paint on a quiet page, beside ordinary", { ours, baseline, unit: "ms" });
  const laterMs = median(ours) - median(baseline);
  report(`  ${laterMs} ms later, target ≤ one frame: ${laterMs <= FRAME_MS ? "met" : "MISSED"}`);
  expect(laterMs).toBeLessThanOrEqual(FRAME_MS);
});
