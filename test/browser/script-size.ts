import { gzipSync } from "node:zlib";

/** In kB of gzipped JavaScript: before the first paint, and in all for a visitor's home page. */
export const BUDGETS = { first: 170, all: 265 };

async function gzipKilobytes(page, paths) {
  let bytes = 0;
  for (const path of new Set(paths))
    bytes += gzipSync(await (await page.request.get(path)).body()).length;
  return bytes / 1000;
}

/**
 * Opens `/`, and weighs the scripts that its HTML names and all that it loads. The others are held
 * back until `firstPaint` has resolved, and are counted until `settled` has.
 */
export async function weighScripts(page, { firstPaint, settled }) {
  const html = await (await page.request.get("/")).text();
  const first = html.match(/\/assets\/[\w-]+\.js/g);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  const all = [];
  await page.route("**/*.js", async (route) => {
    const { pathname } = new URL(route.request().url());
    all.push(pathname);
    if (!first.includes(pathname)) await released;
    await route.continue();
  });
  await page.goto("/", { waitUntil: "commit" });
  await firstPaint();

  release();
  await settled();
  await page.waitForLoadState("networkidle");
  return { first: await gzipKilobytes(page, first), all: await gzipKilobytes(page, all) };
}

/** Resolves once the home page has asked for all of its code. */
export async function homeIsUp(page) {
  await page.locator('[data-testid="link-status"][data-state="live"]').waitFor();
  await page.getByTestId("winner-board").waitFor();
}
