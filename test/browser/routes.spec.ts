import { expect } from "@playwright/test";
import { GAME_TYPES } from "../../src/protocol/games/catalogue";
import { button, showEveryShelf, test } from "./fixtures";
import { expectFits, expectSound, LOOKS, PHONE_LOOK, wear } from "./soundness";

const FOR_VISITORS = [
  "/",
  "/login",
  "/register",
  "/agent",
  "/help#term",
  "/promotions",
  "/mirrors",
  "/support",
  "/download",
  "/nowhere",
];
const FOR_MEMBERS = [
  ...GAME_TYPES.map((type) => `/${type.toLowerCase()}`),
  ...[
    "/favorite",
    "/recent",
    "/lottery",
    "/seaLottery",
    "/vnLottery",
    "/promotions",
    "/pointMall",
    "/chat",
    "/seamless?game=1001",
  ],
];

// These are the longest tests, so the workers share them.
test.describe.configure({ mode: "parallel" });

for (const look of [...LOOKS, PHONE_LOOK]) {
  test(`every route is accessible and fits: ${look.join(", ")} px`, async ({ page, server }) => {
    test.slow();
    const text = await wear(page, look);
    const isPhone = look === PHONE_LOOK;
    // What axe finds depends on the theme and the layout, and the tablet shares both with the desktop.
    const check = look[2] === 768 && !process.env.ALL_LOOKS ? expectFits : expectSound;

    const pending = new Set();
    page.on("request", (request) => pending.add(request));
    for (const end of ["requestfinished", "requestfailed"])
      page.on(end, (request) => pending.delete(request));

    async function settle() {
      await page.evaluate(
        () => new Promise((done) => requestIdleCallback(done, { timeout: 2_000 })),
      );
      await expect.poll(() => pending.size, { intervals: [25] }).toBe(0);
      await expect(page.getByRole("heading").first()).toBeAttached();
      await expect(page.getByText(text.common.loading, { exact: true })).toHaveCount(0);
      await check(page);
    }
    async function load(path) {
      await page.goto(path);
      pending.clear();
      await page.locator('[data-testid="link-status"][data-state="live"]').waitFor();
    }
    async function visit(paths) {
      for (const path of paths) {
        // As Back would, which spares each route a load of the whole page.
        await page.evaluate((next) => {
          history.pushState(null, "", next);
          dispatchEvent(new PopStateEvent("popstate"));
        }, path);
        await settle();
      }
    }
    async function tour(path, menuName) {
      await load(path);
      const entries = page.getByRole("navigation", { name: menuName }).getByRole("button");
      if (isPhone) await button(page, text.centre.pages).click();
      await entries.first().waitFor();
      for (const entry of await entries.all()) {
        await entry.click();
        if (isPhone) {
          await settle();
          await button(page, text.centre.pages).click();
        }
        await expect(entry).toHaveAttribute("aria-current", "page");
        if (!isPhone) await settle();
      }
    }

    const member = await server.member({ balance: 1_000_00 });
    await (await member.play()).round(10_00, 90_00);
    await load("/");
    await visit(FOR_VISITORS);
    await load(`/?token=${member.token}`);
    await showEveryShelf(page);
    await settle();
    await visit(FOR_MEMBERS);
    await tour("/member", text.centre.title);

    const agent = await server.member({ type: 1 });
    await (
      await (await server.member({ uplineId: agent.id, balance: 10_00 })).play()
    ).round(10_00, 0);
    await tour(`/agentHome?token=${agent.token}`, text.agent.title);
  });
}
