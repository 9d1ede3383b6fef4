import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Each theme, each language and the range of widths. `ALL_LOOKS=1` crosses themes with languages. */
export const LOOKS = [
  ["dark", "EN", 1920],
  ["light", "TH", 1280],
  ["dark", "TY", 768],
  ...(process.env.ALL_LOOKS
    ? [
        ["light", "EN", 768],
        ["dark", "TH", 768],
        ["light", "TY", 1280],
      ]
    : []),
];

/** The narrowest phone, in the language with the longest words. */
export const PHONE_LOOK = ["light", "TY", 360];

/** Dresses the page before it loads, and returns that language's texts. */
export async function wear(page, [theme, language, width]) {
  await page
    .context()
    .addInitScript(
      (preferences) => localStorage.setItem("riverboat:preferences", preferences),
      JSON.stringify({ theme, language }),
    );
  await page.setViewportSize({ width, height: 900 });
  return JSON.parse(readFileSync(`locales/${language.toLowerCase()}.json`, "utf8"));
}

/** Text that its own box cuts off, with no ellipsis to say so, or that spills out of a button. */
function clippedTexts() {
  return [...document.querySelectorAll("body *")]
    .filter((element) => {
      const hasText = [...element.childNodes].some(
        (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
      );
      if (!hasText || element.clientWidth <= 1 || element.scrollWidth <= element.clientWidth + 1)
        return false;
      const { overflowX, textOverflow } = getComputedStyle(element);
      return overflowX === "visible"
        ? element.matches("button")
        : /hidden|clip/.test(overflowX) && textOverflow !== "ellipsis";
    })
    .map((element) => element.textContent);
}

/** Controls that are under 44 px either way, but for links within a sentence. A label enlarges its field. */
function smallTargets() {
  const isLarge = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height) >= 43.5;
  };
  return [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => control.offsetWidth > 1 && getComputedStyle(control).display !== "inline")
    .filter((control) => ![control, ...(control.labels ?? [])].some(isLarge))
    .map((control) => control.outerHTML.slice(0, 200));
}

export async function expectFits(page) {
  const where = page.url();
  const overhang = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overhang, where).toBeLessThanOrEqual(0);
  expect.soft(await page.evaluate(clippedTexts), where).toEqual([]);
  if (page.viewportSize().width <= PHONE_LOOK[2])
    expect.soft(await page.evaluate(smallTargets), where).toEqual([]);
  expect
    .soft(await page.locator("body").innerText(), where)
    .not.toMatch(/{{|\b[a-z]+\.[a-z]+[A-Z.]\w/);
}

/**
 * Left alone, axe is compiled twice for each look at a page, describes every element that passed,
 * and goes over the page behind a modal, which nobody can use or hear and which has its own visit.
 */
export async function violationsIn(page) {
  const hasAxe = await Promise.all(
    page.frames().map((frame) => frame.evaluate(() => "axe" in window).catch(() => false)),
  );
  const { violations } = await new AxeBuilder({
    page,
    axeSource: hasAxe.every(Boolean) ? "void 0" : undefined,
  })
    .setLegacyMode()
    .exclude("[data-aria-hidden]")
    .options({ resultTypes: ["violations"] })
    .withTags(WCAG)
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function expectSound(page) {
  expect.soft(await violationsIn(page), page.url()).toEqual([]);
  await expectFits(page);
}
