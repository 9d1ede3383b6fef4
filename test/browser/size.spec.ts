import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { flatten } from "../support/texts";
import { showEveryShelf, test } from "./fixtures";
import { BUDGETS, homeIsUp, weighScripts } from "./script-size";

const ENGLISH = JSON.parse(readFileSync("locales/en.json", "utf8"));

/** The frame must be painted in words, with this link in its footer. */
async function expectFrame(page, link) {
  await expect(page.getByRole("banner").getByRole("button", { name: "Log in" })).toBeVisible();
  await expect(page.getByRole("contentinfo").getByRole("link", { name: link })).toBeVisible();
  const painted = await page.locator("#root").innerHTML();
  const keys = flatten(ENGLISH).map(([key]) => key);
  expect(keys.filter((key) => painted.includes(key))).toEqual([]);
}

test("the first paint and a visitor's home page stay within their budgets", async ({ page }) => {
  const { first, all } = await weighScripts(page, {
    firstPaint: () => expectFrame(page, "Player protection"),
    settled: () => homeIsUp(page),
  });
  console.log(`JavaScript, gzip: ${first} kB before the first paint, ${all} kB in all`);
  expect(first).toBeLessThanOrEqual(BUDGETS.first);
  expect(all).toBeLessThanOrEqual(BUDGETS.all);
});

test("the categories are named before any more English has come", async ({ page }) => {
  await page.route(/\/assets\/(en|home-texts)-/, () => undefined);
  await page.goto("/", { waitUntil: "commit" });
  await expectFrame(page, "Slots");
});

test("the home page and its errors are worded without the whole English", async ({ page }) => {
  await page.route("**/assets/en-*.js", () => undefined);
  await page.route("**/*gameType=FISH*", (route) => route.abort());
  await page.goto("/", { waitUntil: "commit" });
  await showEveryShelf(page);
  await expect(page.getByRole("alert")).toContainText(ENGLISH.errors.network);
  await expect(page.getByRole("link", { name: /^Play / }).first()).toBeVisible();
  await expect(page.getByRole("button", { name: "Vendors: Slots" })).toBeVisible();
  await expectFrame(page, "Slots");
});
