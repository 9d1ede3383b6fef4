import { expect } from "@playwright/test";
import { button, expectBalance, link, pesos, test } from "./fixtures";

const texts = (title, content = "Text") => ({ EN: { title, content } });

/** Answers the page's announcements with the server's own, changed. */
function changeAnnouncements(page, change) {
  return page.route("**/MCSFE_getListAnnouncements*", async (route) => {
    const { value } = await (await route.fetch()).json();
    await route.fulfill({ json: { success: true, value: { ...value, ...change(value) } } });
  });
}

test("the menus lead to vendors, and the side menu's shape is remembered", async ({ page }) => {
  await page.goto("/no/such/page");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await link(page.getByRole("banner"), "Slots").hover();
  await link(page.getByRole("banner"), "Monsoon").click();
  await expect(page).toHaveURL(/\/rng\?vassalage=MONSOON$/);

  const menu = page.getByRole("navigation", { name: "Side menu" });
  await button(menu, "Collapse the menu").click();
  await button(menu, "Move the menu to the other side").click();
  await page.reload();
  expect(await menu.boundingBox()).toMatchObject({ x: 1220, width: 60 });
  await button(page, "Side menu").click();
  await expect(menu).toHaveCount(0);
});

for (const [how, close] of [
  ["Escape", (page) => page.keyboard.press("Escape")],
  ["Back", (page) => page.goBack()],
]) {
  test(`the page stays frozen under two modals until the last is closed by ${how}`, async ({
    page,
    player,
  }) => {
    await page.goto("/rng");
    await link(page, "Play Kraken Deep").waitFor();
    await page.evaluate(() => scrollTo(0, 300));
    const positionAfterWheel = async () => {
      await page.mouse.move(20, 400);
      await page.mouse.wheel(0, 100);
      return page.evaluate(() => new Promise((done) => setTimeout(() => done(scrollY), 200)));
    };

    await link(page, "Play Kraken Deep").click();
    await expect(page.getByRole("dialog")).toContainText(pesos(await player.balance()));
    await button(page, "Add funds").click();
    await expect(page.getByRole("dialog", { name: "Deposit" })).toBeVisible();
    await close(page);
    await expect(page.getByRole("dialog", { name: "Kraken Deep" })).toBeVisible();
    expect(await positionAfterWheel()).toBe(300);

    await close(page);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await page.evaluate(() => [scrollY, getComputedStyle(document.body).overflow])).toEqual([
      300,
      "visible",
    ]);
  });
}

test("a modal is dragged by its heading, and closed by a click outside", async ({ page }) => {
  await page.goto("/login");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("heading").hover();
  const before = await dialog.boundingBox();
  await page.mouse.down();
  await page.mouse.move(300, 300);
  await page.mouse.up();
  expect((await dialog.boundingBox()).x).toBeLessThan(before.x - 200);

  await page.mouse.click(1200, 700);
  await expect(dialog).toHaveCount(0);
});

test("a page whose code a release removed reloads once, stays signed in, and offers a retry", async ({
  page,
  player,
}) => {
  let loads = 0;
  page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
  await page.route("**/assets/lobby-pages-*.js", (route) => route.fulfill({ status: 404 }));
  test.info().annotations.push({ type: "expected problem", description: "could not be loaded" });
  const reloaded = page.waitForEvent("load");
  await link(page.getByRole("banner"), "Fishing").click();
  await reloaded;

  await expect(page.getByRole("alert")).toContainText("This page could not be loaded.");
  await expectBalance(page, pesos(await player.balance()));
  expect(loads).toBe(1);

  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { name: "Fishing" })).toBeVisible();
});

test("without a clipboard or randomUUID, copying says that it failed and a deposit still works", async ({
  page,
  player,
}) => {
  await page.evaluate(
    () => delete Navigator.prototype.clipboard && delete Crypto.prototype.randomUUID,
  );
  await button(page, /^Account menu/).click();
  await page.getByRole("menuitem", { name: "Copy my ID" }).click();
  await expect(page.getByRole("dialog", { name: /^Copying failed/ })).toContainText(player.id);
  await page.keyboard.press("Escape");

  await button(page.getByRole("banner"), "Deposit").click();
  await button(page, "₱500.00").click();
  await button(page, "Continue to payment").click();
  await expect(page.getByText("Waiting for your payment")).toBeVisible();
});

test("any number of banners fills the carousel, and two or more keep cycling", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  let count = 0;
  await changeAnnouncements(page, ({ banners: [first] }) => ({
    banners: Array.from({ length: count }, (_, index) => ({
      ...first,
      id: `b${index}`,
      title: `Banner ${index}`,
    })),
  }));
  await page.goto("/");
  await expect(button(page, "Start playing")).toBeVisible();
  count = 1;
  await page.reload();
  await expect(page.getByTestId("banners").getByRole("link")).toHaveText([/^Banner 0/]);

  for (count of [2, 3, 4, 5]) {
    await page.reload();
    const { start, shown } = await page
      .getByTestId("banners")
      .locator(".swiper")
      .evaluate(async ({ swiper }, steps) => {
        // It may have moved on by itself, and takes no step in the middle of one.
        while (swiper.animating) await new Promise(requestAnimationFrame);
        const start = swiper.realIndex;
        const titleOf = (offset) =>
          swiper.slides[swiper.activeIndex + offset]?.querySelector("strong").textContent;
        const shown = Array.from({ length: steps }, () => {
          swiper.slideNext(0);
          return [titleOf(0), titleOf(1), swiper.autoplay.running];
        });
        return { start, shown };
      }, count * 2);
    expect(shown).toEqual(
      shown.map((_, step) => [
        `Banner ${(start + step + 1) % count}`,
        `Banner ${(start + step + 2) % count}`,
        true,
      ]),
    );
  }
});

test("popups show once to those whom they are for, and hostile HTML does nothing", async ({
  page,
  server,
}) => {
  const hostile =
    '<b>Bold</b><img src="/none.png" onerror="window.hacked = 1"><script>window.hacked = 1</script>';
  // Chromium reports the handler while the sanitiser reads it, in a document where nothing runs.
  test.info().annotations.push({ type: "expected problem", description: "inline event handler" });
  const published = [];
  for (const execution of ["A", "B", "F"]) {
    published.push(
      await server.must(
        server.ops("POST", "/ops/announcements", {
          kind: "popup",
          execution,
          texts: texts(`For ${execution}`, hostile),
        }),
      ),
    );
  }
  try {
    await page.goto("/");
    const shown = page.getByRole("dialog", { name: "For B" }).locator("div:has(> b)");
    expect(await shown.innerHTML()).toBe('<b>Bold</b><img src="/none.png">');
    await page.keyboard.press("Escape");
    expect(await page.evaluate(() => window.hacked)).toBeUndefined();
    await page.reload();
    await page.getByTitle("Announcements").last().click();
    await expect(page.getByRole("dialog")).toHaveAccessibleName("Announcements");

    await page.goto(`/?token=${(await server.member()).token}`);
    await button(page.getByRole("dialog", { name: "For A" }), "Next").click();
    await expect(page.getByRole("dialog")).toHaveAccessibleName("For F");
  } finally {
    for (const { id } of published) await server.ops("DELETE", `/ops/announcements/${id}`);
  }
});

test("closing a game leaves no entry behind, and a reload keeps a modal on top of its game", async ({
  page,
  player,
}) => {
  await link(page.getByRole("banner"), "Slots").click();
  for (const name of ["Play Kraken Deep", "Play Lotus Dawn"]) {
    await link(page.getByRole("main").filter({ has: page.getByRole("searchbox") }), name).click();
    await button(page.getByRole("dialog"), "Close").click();
    await expect(page).toHaveURL(/\/rng$/);
  }
  await page.goBack();
  await expect(page.getByTestId("winner-board")).toBeVisible();

  await page.goto("/rng?page=99&game=1001");
  await expect(page).toHaveURL(/\/rng\?game=1001$/);
  await button(page, "Add funds").click();
  await page.reload();
  await button(page.getByRole("dialog", { name: "Deposit" }), "₱500.00").click();

  await player.call("DELETE", "/wps/session/logout");
  await button(page.getByRole("dialog", { name: "Log in" }), "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a login that is answered after Back does not go back again", async ({ page, server }) => {
  const { username } = await server.member();
  const held = [];
  await page.route("**/wps/session/login", (route) => held.push(route));
  await page.goto("/sports");
  await button(page, "Log in").click();
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password", { exact: true }).fill("correct horse");
  await page.keyboard.press("Enter");
  await expect.poll(() => held.length).toBe(1);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await held[0].continue();
  await expectBalance(page, "₱0.00");
  await expect(page).toHaveURL(/\/sports$/);
});

test("Back closes a centre's dialog and not its page, and no dialog leaves an entry behind", async ({
  page,
  player,
}) => {
  const dialog = page.getByRole("dialog", { name: "Edit profile" });
  const expectHome = () => expect(page.getByTestId("winner-board")).toBeVisible();
  const hasSteppedBack = () => page.waitForFunction(() => !history.state.usr?.dialog);
  await page.goto("/member");
  for (const close of [
    () => page.goBack(),
    () => page.keyboard.press("Escape"),
    () => page.reload(),
  ]) {
    await button(page, "Edit profile").click();
    await dialog.waitFor();
    await close();
    await expect(dialog).toHaveCount(0);
    await hasSteppedBack();
    await expect(page.getByRole("heading", { name: player.username })).toBeVisible();
  }
  await page.goBack();
  await expectHome();

  await button(page.getByRole("navigation", { name: "Side menu" }), "My account").click();
  await button(page, "Edit profile").click();
  await dialog.waitFor();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Member centre");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectHome();
});
