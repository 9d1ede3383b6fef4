import { expect } from "@playwright/test";
import { button, link, test } from "./fixtures";

test("one, four and five winners leave no blank view, and five keep cycling", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  let count = 0;
  const winner = (_, index) => ({
    id: `w${index}`,
    customerName: "an***a",
    nodeId: "1001",
    gameName: `Game ${index}`,
    iconUrl: "/sandbox/art/paddle-wheel.svg",
    winAmount: 900_00 - index,
    at: new Date().toISOString(),
  });
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      if (!frame.includes('"topic":"winners"')) return socket.send(frame);
      const data = { list: Array.from({ length: count }, winner) };
      const version = Number.MAX_SAFE_INTEGER;
      socket.send(`42${JSON.stringify(["latest", { topic: "winners", version, data }])}`);
    });
  });
  const board = page.getByTestId("winner-board");
  const inView = () =>
    board.locator(".swiper").evaluate((carousel) => {
      const { left, right } = carousel.getBoundingClientRect();
      return carousel.swiper.slides
        .filter((slide) => {
          const box = slide.getBoundingClientRect();
          return box.left >= left - 1 && box.right <= right + 1;
        })
        .map((slide) => slide.textContent.match(/Game (\d)/)?.[1] ?? "?")
        .join("");
    });

  for (count of [1, 4, 5]) {
    await page.goto("/");
    await expect.poll(inView).toBe("0123".slice(0, count));
    await expect(button(board, "Next")).toHaveCount(count > 4 ? 1 : 0);
  }
  await button(board, "Next").click();
  await expect.poll(inView, { intervals: [200] }).toBe("1234");
  await expect.poll(inView, { intervals: [200] }).toBe("0123");
});

test("the vendor list is asked for once in a tab, and again in another language", async ({
  page,
}) => {
  const asked = [];
  page.on("request", (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname.endsWith("newGameVendor")) asked.push(searchParams.get("language"));
  });
  const visit = async (path, category) => {
    await page.goto(path);
    await expect(link(page.getByRole("banner"), category)).toBeVisible();
    await expect(page.getByTestId("link-status")).toHaveAttribute("data-state", "live");
  };

  // Installed over an open page, the clock could not clear the timers that were already running.
  await page.clock.install();
  await visit("/fish", "Fishing");
  await visit("/sports", "Fishing");
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await visit("/rng", "Fishing");
  expect(asked).toEqual(["EN"]);
  await visit("/sports", "Fishing");
  expect(asked).toEqual(["EN", "EN"]);

  await button(page.getByRole("banner"), /^Language/).click();
  await page.getByText("ไทย", { exact: true }).click();
  await expect.poll(() => asked).toEqual(["EN", "EN", "TH"]);
});

test("bingo leaves an open page's menus together with Tagalog", async ({ page, server }) => {
  await page.goto("/sports");
  const bingo = link(page.getByRole("banner"), "Bingo");
  await expect(bingo).toBeVisible();
  try {
    await server.settings({ languages: ["EN", "TH"] });
    await expect(bingo).toHaveCount(0);
  } finally {
    await server.settings({ languages: ["EN", "TY", "TH"] });
  }
  await expect(bingo).toBeVisible();
});

test("a shelf's games are asked for only as it nears the screen, by keyboard too", async ({
  page,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).searchParams.get("gameType")));
  await page.goto("/");
  const shelf = page.getByRole("region", { name: "Fishing" });
  const games = (within) => within.getByRole("link", { name: /^Play / });
  await shelf.waitFor();
  await page.getByTestId("winner-board").scrollIntoViewIfNeeded();
  await expect(games(page).first()).toBeVisible();
  expect(asked).not.toContain("FISH");

  await link(shelf, "More: Fishing").focus();
  await expect(games(shelf)).toHaveCount(12);
  await page.keyboard.press("Tab");
  await expect(games(shelf).first()).toBeFocused();
});
