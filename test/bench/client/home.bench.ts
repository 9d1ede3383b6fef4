import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startProcess } from "../../browser/process";
import { BUDGETS, homeIsUp, weighScripts } from "../../browser/script-size";
import { apiAt } from "../../support/api";
import { compare, described, inTurns, median, report } from "../../support/bench";
import { findChromium, freePort } from "../../support/machine";
import { largestShift, watchShifts } from "./layout-shift";
import { shown, watchPaints } from "./paints";
import { serveBuild } from "./serve-build";

const MAX_SHIFT = 0.05;
/** For whatever the last reply sets off. */
const LINGER_MS = 500;
const SCREENS = [
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
];
/** The slow one is Lighthouse's: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for each request. */
const NETWORKS = {
  loopback: { latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
  "slow 4G": { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 },
};

const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
const PHONE_SLOWDOWN = 4;
const PHONE_TARGET_MS = 2_500;

const folder = mkdtempSync(join(tmpdir(), "riverboat-bench-"));
let browser, server, api;

beforeAll(async () => {
  const PORT = String(await freePort());
  server = await startProcess({ PORT, DATA_DIR: folder, DEMO_ACTIVITY: "on" });
  api = apiAt(`http://127.0.0.1:${PORT}`);
  await api.settings({ botCheck: false, rateLimit: false });
  browser = await chromium.launch({ executablePath: findChromium() });
});
afterAll(async () => {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
});

/** A first visit: nothing is cached. */
async function withPage(options, use) {
  const page = await browser.newPage({ locale: "en-US", ...options });
  return use(page).finally(() => page.close());
}

it("weighs the JavaScript of the first paint and of the home page", async () => {
  const libraries = await serveBuild("libraries");
  const weigh = (baseURL, settled) =>
    withPage({ baseURL }, (page) =>
      weighScripts(page, {
        firstPaint: () => page.getByRole("link", { name: "Home" }).first().waitFor(),
        settled: () => settled(page),
      }),
    );
  const ours = await weigh(api.url, homeIsUp);
  const baseline = await weigh(libraries.url, (page) => page.getByText("Slide").waitFor());
  await libraries.close();

  const parts = { first: "before the first paint", all: "of a visitor's home page" };
  for (const [part, words] of Object.entries(parts)) {
    compare(`JavaScript ${words}, gzip, beside the libraries alone`, {
      ours: [ours[part]],
      baseline: [baseline[part]],
      unit: "kB",
    });
    report(`  target ≤ ${BUDGETS[part]} kB: ${ours[part] <= BUDGETS[part] ? "met" : "MISSED"}`);
    expect.soft(ours[part]).toBeLessThanOrEqual(BUDGETS[part]);
  }
});

async function throttle(page, network, slowdown = 1) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", { offline: false, ...network });
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
}

function shiftOfHome({ path, viewport, network }) {
  return withPage({ baseURL: api.url, viewport }, async (page) => {
    await throttle(page, network);
    await page.addInitScript(watchShifts);
    let pending = 0;
    page.on("request", () => pending++);
    for (const end of ["requestfinished", "requestfailed"]) page.on(end, () => pending--);
    await page.goto(path);
    await homeIsUp(page);
    const placeholders = page.getByText("Loading…", { exact: true });
    await expect.poll(async () => (await placeholders.count()) + pending).toBe(0);
    await page.waitForTimeout(LINGER_MS);

    expect(await page.getByTestId("balance").count()).toBe(Number(path !== "/"));
    return largestShift(await page.evaluate(() => window.shifts));
  });
}

it("loads the home page without moving it about", async () => {
  const member = await api.member({ balance: 1_000_00 });
  const visits = {};
  for (const [who, path] of Object.entries({ visitor: "/", member: `/?token=${member.token}` })) {
    for (const viewport of SCREENS) {
      for (const [name, network] of Object.entries(NETWORKS))
        visits[`${who}, ${viewport.width} px, ${name}`] = () =>
          shiftOfHome({ path, viewport, network });
    }
  }

  for (const [visit, runs] of Object.entries(await inTurns(2, visits))) {
    const [worst] = runs.toSorted((one, other) => other.score - one.score);
    const verdict = `target < ${MAX_SHIFT}: ${worst.score < MAX_SHIFT ? "met" : "MISSED"}`;
    report(`Layout shift of the home page, ${visit}: ${worst.score.toFixed(3)}, ${verdict}`);
    expect.soft(worst.score, `${visit} moved ${worst.moved.join("; ")}`).toBeLessThan(MAX_SHIFT);
  }
});

/** A visitor's first visit. `use` asks nothing of Playwright's locators, which cost the page time. */
function onPhone(use) {
  return withPage({ baseURL: api.url, ...PHONE }, async (page) => {
    await throttle(page, NETWORKS["slow 4G"], PHONE_SLOWDOWN);
    await page.addInitScript(watchPaints);
    await page.goto("/", { waitUntil: "commit" });
    return use(page);
  });
}

/** A tap ends the search for the largest paint, so this visit has none. */
async function paintsOfHome(page) {
  await page.evaluate(shown, ["main a[aria-label^=Play]"]);
  await page.waitForLoadState("networkidle", { timeout: 120_000 });
  const paints = await page.evaluate(() => window.paints);
  expect(paints.isBanner).toBe(true);
  return paints;
}

/** Taps a control as soon as it is painted. Gives the time at which its answer is. */
const tapOn = (control, answer) => async (page) => {
  const { x, y } = await page.evaluate(shown, control);
  const [{ atMs }] = await Promise.all([page.evaluate(shown, answer), page.touchscreen.tap(x, y)]);
  return atMs;
};

it("opens on a slow phone", async () => {
  const { paints, category, login } = await inTurns(5, {
    paints: () => onPhone(paintsOfHome),
    category: () => onPhone(tapOn(["nav a", "Slots"], ["nav a[aria-current]", "Slots"])),
    login: () => onPhone(tapOn(["header button", "Log in"], ["[role=dialog] [type=password]"])),
  });

  const figures = [
    ["first paint", paints.map(({ firstMs }) => firstMs)],
    ["largest paint", paints.map(({ largestMs }) => largestMs), PHONE_TARGET_MS],
    ["first usable tap", category, PHONE_TARGET_MS],
    ["login form, asked for at the first paint", login],
  ];
  for (const [what, times, atMost = Infinity] of figures) {
    const isMet = median(times) <= atMost;
    const verdict = atMost < Infinity ? `, target ≤ ${atMost} ms: ${isMet ? "met" : "MISSED"}` : "";
    report(`Home on a slow phone, ${what}: ${described(times, "ms")}${verdict}`);
    expect.soft(median(times), what).toBeLessThanOrEqual(atMost);
  }
});
