import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { flatten } from "../support/texts";
import { expectLink, test } from "./fixtures";

async function gzipKilobytes(request, paths) {
  let bytes = 0;
  for (const path of new Set(paths))
    bytes += gzipSync(await (await request.get(path)).body()).length;
  return bytes / 1000;
}

test("the first paint and a visitor's home page stay within their budgets", async ({
  page,
  request,
}) => {
  const html = await (await request.get("/")).text();
  const first = html.match(/\/assets\/[\w-]+\.js/g);

  // With every other script held back, the frame must still be painted, in words.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const home = [];
  await page.route("**/*.js", async (route) => {
    const { pathname } = new URL(route.request().url());
    home.push(pathname);
    if (!first.includes(pathname)) await released;
    await route.continue();
  });
  await page.goto("/", { waitUntil: "commit" });
  await expect(page.getByRole("banner").getByRole("button", { name: "Log in" })).toBeVisible();
  await expect(page.getByRole("contentinfo").getByRole("link", { name: "Slots" })).toBeVisible();
  const painted = await page.locator("#root").innerHTML();
  const keys = flatten(JSON.parse(readFileSync("locales/en.json", "utf8"))).map(([key]) => key);
  expect(keys.filter((key) => painted.includes(key))).toEqual([]);

  release();
  await expectLink(page, "live");
  await expect(page.getByTestId("winner-board")).toBeVisible();
  await page.waitForLoadState("networkidle");

  const sizes = [await gzipKilobytes(request, first), await gzipKilobytes(request, home)];
  console.log(`JavaScript, gzip: ${sizes[0]} kB before the first paint, ${sizes[1]} kB in all`);
  expect(sizes[0]).toBeLessThanOrEqual(200);
  expect(sizes[1]).toBeLessThanOrEqual(290);
});
