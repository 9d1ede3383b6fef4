import { expect } from "@playwright/test";
import { button, expectBalance, link, opensWindow, pesos, test, toasts } from "./fixtures";

const cards = (scope) => scope.getByRole("main").getByRole("link", { name: /^Play / });

test("a game played from the home page moves the live balance, and shows under recent", async ({
  page,
  player,
}) => {
  await link(page.getByRole("region", { name: "Hot games" }), "Play Paddle Wheel").click();
  const game = page.frameLocator("iframe");
  const finishes = [];
  await page.route("**/sandbox/games/finish", (route) => finishes.push(route));
  await player.adjust(900_00);

  // The game's word that its reels have stopped is held back, so that each step can be seen.
  for (let balance = 1_000_00, won = false; !won;) {
    await button(game, "Play").click();
    await expect.poll(() => finishes.length).toBe(1);
    await expectBalance(page, pesos(balance - 10_00));

    const finished = page.waitForResponse("**/sandbox/games/finish");
    await finishes.pop().continue();
    await finished;
    won = (await player.balance()) > balance - 10_00;
    balance = await player.balance();
    await expectBalance(page, pesos(balance));
  }
  await expect(toasts(page).filter({ hasNotText: "₱900.00" })).toHaveCount(0);

  await button(page.getByRole("dialog"), "Close").click();
  await expect(page.getByRole("region", { name: "Recent games" })).toContainText("Paddle Wheel");
});

test("a lobby's filters live in its address, so Back and links work", async ({ page }) => {
  await page.goto("/RNG?page=999&show=nonsense&vassalage=NOBODY&minBet=x");
  await expect(cards(page)).toHaveCount(18);
  await button(page, "2").click();
  await expect(page).toHaveURL(/page=2/);

  await page.getByRole("searchbox").fill("CAFE senorita");
  await expect(cards(page)).toHaveCount(1);
  await page.reload();
  await expect(cards(page)).toHaveAccessibleName("Play Café Señorita");

  await page.getByLabel("Vendor", { exact: true }).selectOption("Lantern");
  await expect(page).toHaveURL(/\?vassalage=LANTERN$/);
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("CAFE senorita");
  await page.getByRole("searchbox").fill("no such game");
  await expect(page.getByText("No data")).toBeVisible();
});

test("a sub-category narrows the lobby, until the vendor changes", async ({ page, server }) => {
  const { games } = await server.must(
    server.send("GET", "/wps/relay/GCSGAME_gameList?gameType=RNG&gameClassify=SCRATCH"),
  );
  await page.goto("/rng");
  await page.getByRole("combobox").filter({ hasText: "Scratch" }).selectOption("SCRATCH");
  await expect(cards(page)).toHaveCount(games.length);
  await expect(link(page, `Play ${games[0].gameName}`)).toBeVisible();

  await page.getByLabel("Vendor", { exact: true }).selectOption("Lantern");
  await expect(page).toHaveURL(/\?vassalage=LANTERN$/);
});

test("a favourite is kept, listed and removed", async ({ page, player }) => {
  await page.goto("/rng");
  await button(page, "Favourite: Jade Tiger").click();
  await expect
    .poll(() => player.get("/wps/relay/MCSFE_getFavoriteGames"))
    .toEqual({ ids: ["1003"] });

  await page.goto("/favorite");
  await button(page, "Favourite: Jade Tiger").click();
  await expect(cards(page)).toHaveCount(0);
  await expect.poll(() => player.get("/wps/relay/MCSFE_getFavoriteGames")).toEqual({ ids: [] });
});

test("a visitor tries a game for free, and goes on to play it after logging in", async ({
  page,
  server,
}) => {
  const { username } = await server.member();
  await page.goto("/rng");
  await link(page, "Free trial: Paddle Wheel").click();
  await expect(button(page.frameLocator("iframe"), "Play")).toBeVisible();

  await button(page, "Play with my balance").click();
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password", { exact: true }).fill("correct horse");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Paddle Wheel" })).toContainText("₱0.00");
});

test("a game moves to a window of its own, or says that the browser blocked it", async ({
  page,
  player,
}) => {
  await page.goto("/rng?game=1001");
  const own = await opensWindow(button(page, "Open in a new window"));
  await expect(own).toHaveURL(/\/seamless\?game=1001$/);
  await expectBalance(own, pesos(await player.balance()));
  await expect(button(own.frameLocator("iframe"), "Play")).toBeVisible();

  await link(page, "Play Jade Tiger").click();
  await page.evaluate(() => (window.open = () => null));
  await button(page, "Open in a new window").click();
  await expect(page.getByRole("alert")).toContainText("Popup blocked");
});

test("a game under maintenance suggests others", async ({ page, player }) => {
  await page.goto("/fish?search=harbour+patrol");
  await link(page, "Play Harbour Patrol").click();
  await link(page.getByRole("dialog", { name: "Game maintenance" }), "Play Jade Tiger").click();
  await expect(page.getByRole("dialog", { name: "Jade Tiger" })).toContainText(
    pesos(await player.balance()),
  );
});
