import { expect } from "@playwright/test";
import { GAME_TYPES } from "../../src/protocol/catalogue";
import { test } from "./fixtures";
import { expectFits, expectSound, LOOKS, wear } from "./soundness";

const FOR_VISITORS = [
  "/",
  "/login",
  "/register",
  "/agent",
  "/help#term",
  "/mirrors",
  "/support",
  "/download",
  "/nowhere",
];
const FOR_MEMBERS = [
  ...GAME_TYPES.map((type) => `/${type.toLowerCase()}`),
  ...["/favorite", "/recent", "/lottery", "/seaLottery", "/vnLottery", "/seamless?game=1001"],
];

for (const look of LOOKS) {
  test(`every route is accessible and fits: ${look.join(", ")} px`, async ({ page, server }) => {
    test.slow();
    const text = await wear(page, look);
    // What axe finds depends on the theme, so Tagalog, which shares English's, is spared it.
    const check = look[1] === "TY" && !process.env.ALL_LOOKS ? expectFits : expectSound;

    async function settle() {
      await page.waitForLoadState("networkidle");
      await expect(page.getByRole("heading").first()).toBeAttached();
      await expect(page.getByText(text.common.loading, { exact: true })).toHaveCount(0);
      await check(page);
    }
    async function visit(paths) {
      for (const path of paths) {
        await page.goto(path);
        await settle();
      }
    }
    async function tour(path, menuName) {
      await page.goto(path);
      const entries = page.getByRole("navigation", { name: menuName }).getByRole("button");
      await entries.first().waitFor();
      for (const entry of await entries.all()) {
        await entry.click();
        await expect(entry).toHaveAttribute("aria-current", "page");
        await settle();
      }
    }

    const member = await server.member({ balance: 1_000_00 });
    await (await member.play()).round(10_00, 90_00);
    await visit(FOR_VISITORS);
    await page.goto(`/?token=${member.token}`);
    await visit(FOR_MEMBERS);
    await tour("/member", text.centre.title);
  });
}
