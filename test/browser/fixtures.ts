import { cpSync, mkdtempSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { apiAt } from "../support/api";
import { freePort } from "../support/machine";
import { startProcess } from "./process";

export const test = base.extend({
  /** Leaves points, missions, the bot check and rate limits on. Such a spec gets a server of its own. */
  asShipped: [false, { option: true, scope: "worker" }],

  /** More of the server's environment. A spec that sets it gets a server of its own. */
  serverEnv: [{}, { scope: "worker" }],

  /** The built server, as a process of its own, on an embedded database. */
  server: [
    async ({ asShipped, serverEnv }, provide) => {
      const env = {
        ...serverEnv,
        PORT: String(await freePort()),
        DATA_DIR: mkdtempSync(`${process.env.SEEDED_DATA_DIR}-`),
      };
      cpSync(process.env.SEEDED_DATA_DIR, env.DATA_DIR, { recursive: true });
      const server = {
        ...apiAt(`http://127.0.0.1:${env.PORT}`),
        env,
        start: async (more) => (server.process = await startProcess({ ...env, ...more })),
      };
      await server.start();
      if (!asShipped) {
        await server.settings({ botCheck: false, rateLimit: false });
        await server.stopCounting();
      }
      await provide(server);
      await server.process.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  baseURL: ({ server }, provide) => provide(server.url),

  /** Fails a test in which a page threw, logged a problem of its own, or asked another host. */
  async context({ context, baseURL }, provide, { annotations }) {
    const problems = [];
    context.on("weberror", (thrown) => problems.push(thrown.error().message));
    context.on("console", (entry) => {
      const isNetwork =
        /^(Failed to load resource|WebSocket connection|Service Worker registration blocked)/.test(
          entry.text(),
        );
      if (["error", "warning"].includes(entry.type()) && !isNetwork) problems.push(entry.text());
    });
    context.on("request", (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL))
        problems.push(request.url());
    });
    await provide(context);
    const expected = annotations.filter(({ type }) => type === "expected problem");
    expect(
      problems.filter((text) => !expected.some(({ description }) => text.includes(description))),
    ).toEqual([]);
  },

  /** A new member with 100.00, signed in on `page` and live. */
  async player({ server, page }, provide) {
    const member = await server.member({ balance: 100_00 });
    await page.goto(`/?token=${member.token}`);
    await expectLink(page, "live");
    await provide(member);
  },
});

export const expectLink = (page, state) =>
  expect(page.getByTestId("link-status")).toHaveAttribute("data-state", state);
export const expectBalance = (page, text) => expect(page.getByTestId("balance")).toHaveText(text);
export const button = (scope, name) =>
  scope.getByRole("button", { name, exact: typeof name === "string" });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const pesos = (amount) =>
  new Intl.NumberFormat("en", { style: "currency", currency: "PHP" }).format(amount / 100);
export const toasts = (page) => page.getByRole("log").locator("> *");

/** Clicks something that opens a window, and returns that window's page. */
export async function opensWindow(locator) {
  const [opened] = await Promise.all([
    locator.page().context().waitForEvent("page"),
    locator.click(),
  ]);
  return opened;
}

/** Scrolls down the home page, whose shelves are filled as they near the screen. */
export async function showEveryShelf(page) {
  await page.locator('main section a[href="/rng"]').waitFor();
  const waiting = page.locator("main section > div:empty");
  await expect
    .poll(
      () =>
        waiting.evaluateAll((rooms) => {
          rooms[0]?.scrollIntoView();
          return rooms.length;
        }),
      { intervals: [50] },
    )
    .toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
}

export async function noticeHistory(page) {
  await button(page, /^Notifications/).click();
  return page.getByRole("dialog", { name: "Notifications" }).getByRole("listitem");
}
