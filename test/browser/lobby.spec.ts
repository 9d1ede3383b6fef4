import { expect } from "@playwright/test";
import { button, expectBalance, link, opensWindow, pesos, test } from "./fixtures";

const cards = (scope) => scope.getByRole("main").getByRole("link", { name: /^Play / });

test("a game played from the home page moves the live balance, and shows under recent", async ({
  page,
  player,
}) => {
  await link(page.getByRole("region", { name: "Hot games" }), "Play Paddle Wheel").click();
  const game = page.frameLocator("iframe");
  const played = async () => (await player.events(1)).map(({ data }) => data);

  // Plays until a round wins, and checks the header at each step that the ledger takes.
  for (let won = false; !won;) {
    await player.adjust(100_00);
    const before = await player.balance();
    await button(game, "Play").click();
    await expect.poll(async () => (await played()).at(-1).reason).not.toBe("adjustment");
    const stake = -(await played()).findLast(({ reason }) => reason === "bet").amount;
    await expectBalance(page, pesos(before - stake));

    await expect(button(game, "Play")).toBeEnabled();
    won = (await played()).at(-1).reason === "win";
    await expectBalance(page, pesos(await player.balance()));
  }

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
