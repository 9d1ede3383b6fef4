import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, opensWindow, test } from "./fixtures";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function expectSound(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
  expect(await page.locator("body").innerText()).not.toMatch(/{{|\b[a-z]+\.[a-z]+[A-Z.]\w/);
}

for (const [theme, language, width] of [
  ["dark", "EN", 1920],
  ["light", "TH", 1280],
  ["dark", "TY", 768],
]) {
  test(`every screen is accessible and fits: ${theme}, ${language}, ${width} px`, async ({
    page,
    server,
  }) => {
    const text = JSON.parse(readFileSync(`locales/${language.toLowerCase()}.json`, "utf8"));
    await page.goto("/");
    await page.evaluate(
      (preferences) => localStorage.setItem("riverboat:preferences", preferences),
      JSON.stringify({ theme, language }),
    );
    await page.setViewportSize({ width, height: 900 });
    const member = await server.member({ balance: 1_000_00 });
    await (await member.play()).round(10_00, 90_00);

    await page.goto("/login");
    await button(page.getByRole("dialog"), text.login.submit).click();
    await expectSound(page);

    await page.goto(`/sports?token=${member.token}`);
    await button(page.getByRole("banner"), text.deposit.title).click();
    await button(page, "₱500.00").click();
    await expectSound(page);

    const payment = await opensWindow(button(page, text.deposit.submit));
    await button(payment, text.sandbox.payment.pay).waitFor();
    await expectSound(payment);
    await button(payment, text.sandbox.payment.pay).click();
    await button(page, text.common.done).click();

    for (const { title } of [text.notices, text.messages]) {
      await button(page.getByRole("banner"), new RegExp(`^${title}`)).click();
      await page.getByRole("dialog").getByRole("listitem").waitFor();
      await expectSound(page);
      await page.keyboard.press("Escape");
    }

    for (const path of ["/", "/rng", "/recent", "/lott", "/vnLottery", "/nowhere"]) {
      await page.goto(path);
      await page.getByRole("main").getByRole("link").first().waitFor();
      await expectSound(page);
    }
  });
}

test("a modal is worked by keyboard, and gives the focus back", async ({ page, player }) => {
  await button(page.getByRole("banner"), "Deposit").focus();
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Amount", { exact: true })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page.getByRole("banner"), "Deposit")).toBeFocused();
  expect(await player.balance()).toBe(100_00);
});
