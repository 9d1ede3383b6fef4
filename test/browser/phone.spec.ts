import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectBalance, expectLink, link, test as base } from "./fixtures";
import { networkTo } from "./network";

const test = base.extend({
  async network({ server }, provide) {
    const network = await networkTo(server.url);
    await provide(network);
    network.close();
  },
  baseURL: ({ network }, provide) => provide(network.url),
});
test.use({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });

const tabs = (page) => page.getByRole("navigation", { name: "Main menu" });

test("by touch: Back closes each sheet, filters apply together, and Play is in view", async ({
  page,
  player,
}) => {
  const sheet = page.getByRole("dialog");
  await button(tabs(page), /^Menu/).tap();
  await expect(sheet).toBeVisible();
  await page.goBack();
  await expect(sheet).toHaveCount(0);

  await button(tabs(page), /^Menu/).tap();
  await link(sheet, "Slots").tap();
  await expect(sheet).toHaveCount(0);
  await expect(page.getByRole("link", { name: /^Play / }).first()).toBeInViewport();

  await button(page, "Filters").tap();
  await sheet.getByRole("combobox", { name: "Minimum bet" }).selectOption("1");
  await sheet.getByRole("combobox", { name: "Pay lines" }).selectOption("25");
  await button(sheet, "Show results").tap();
  await expect(page).toHaveURL(/minBet=1&lines=25$/);
  await page.goBack();
  await expect(page).toHaveURL(/\/rng$/);
  await expect.poll(() => page.evaluate(() => history.state.usr?.dialog)).toBeUndefined();

  await page.getByRole("link", { name: /^Play Paddle Wheel/ }).tap();
  const play = button(page.frameLocator("iframe"), "Play");
  await expect(play).toBeInViewport({ ratio: 1 });
  await play.tap();
  await expect.poll(async () => (await player.get("/wps/v2/records/bets")).totalRows).toBe(1);
  await page.goBack();
  await expect(sheet).toHaveCount(0);
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("it opens offline with no figure, and takes a release between pages", async ({
    page,
    network,
    player,
  }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
      timeout: 120_000,
    });

    await test.step("keeps files, and no answer", async () => {
      const kept = await page.evaluate(async () => {
        const [name] = await caches.keys();
        return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
      });
      expect(kept.filter((path) => !path.startsWith("/assets/"))).toEqual(["/index.html"]);

      network.cut();
      await page.goto("/member/transferFund");
      await expectLink(page, "offline");
      await expect(page.getByTestId("link-status")).toHaveText("Offline");
      await expect(page.locator("body")).not.toContainText("₱");
      await player.adjust(50_00);
      network.mend();
      await expectBalance(page, "₱150.00");
    });

    await test.step("shows a push, and a tap on it opens its page", async () => {
      // This Chromium has no push service and shows no notification, so the events are made here.
      const push = { title: "New message", body: "Hello", tag: "m", path: "/member/feedback" };
      const shown = await page
        .context()
        .serviceWorkers()[0]
        .evaluate((data) => {
          const fire = (event, more) =>
            dispatchEvent(
              Object.assign(event, { waitUntil: (work) => work.catch(() => null) }, more),
            );
          let notification;
          self.registration.showNotification = async (title, options) =>
            (notification = { title, ...options });
          fire(new PushEvent("push", { data }));
          fire(new Event("notificationclick"), {
            notification: { ...notification, close: () => null },
          });
          return notification;
        }, JSON.stringify(push));
      expect(shown).toMatchObject({ title: "New message", body: "Hello", tag: "m" });
      await expect(page).toHaveURL(/feedback$/);
    });

    await test.step("outlives a release that removed its files", async () => {
      const typed = page.getByLabel("What would you like to tell us?");
      await typed.fill("Half a sentence");
      const worker = readFileSync("dist/client/sw.js", "utf8").replace(
        /\/assets\/portal-[\w-]+\.js/,
        "/assets/next.js",
      );
      network.standIn = (path) =>
        ({ "/sw.js": [200, worker], "/assets/next.js": [200, ""] })[path] ??
        (path.startsWith("/assets/") ? [404] : undefined);
      await page.evaluate(async () => {
        const told = new Promise((heard) =>
          navigator.serviceWorker.addEventListener("message", heard),
        );
        document.dispatchEvent(new Event("visibilitychange"));
        await told;
      });

      await button(tabs(page), "Deposit").tap();
      await expect(button(page, "Continue to payment")).toBeVisible();
      await page.goBack();
      await expect(typed).toHaveValue("Half a sentence");

      await Promise.all([page.waitForEvent("load"), link(tabs(page), "Home").tap()]);
      await expectBalance(page, "₱150.00");
    });

    await test.step("has the worker of the release that it runs on take over", async () => {
      // Chromium grants this once the older worker is idle, which can take minutes.
      const asking = `self.skipWaiting = async () => new BroadcastChannel("worker").postMessage("asked");`;
      const worker = `${asking}\n${readFileSync("dist/client/sw.js", "utf8")}`;
      await page.evaluate(() => {
        window.channel = new BroadcastChannel("worker");
        window.channel.onmessage = ({ data }) => (window.heard = data);
      });
      network.standIn = (path) => (path === "/sw.js" ? [200, worker] : undefined);
      const wake = () => (document.dispatchEvent(new Event("visibilitychange")), window.heard);
      await expect.poll(() => page.evaluate(wake), { timeout: 120_000 }).toBe("asked");
    });
  });
});
