import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { DEFAULT_SERVICE_SETTINGS } from "../support/settings";
import { freePort } from "../support/machine";
import { button, expectBalance, expectLink, link, opensWindow, pesos, test } from "./fixtures";

const sideMenu = (page) => page.getByRole("navigation", { name: "Side menu" });
const heading = (scope, name) => scope.getByRole("heading", { name, exact: true });

/** The test's own server, under another name, which the page may then ask. */
function secondOrigin(server) {
  const origin = server.url.replace("127.0.0.1", "localhost");
  test.info().annotations.push({ type: "expected problem", description: origin });
  return origin;
}

/** What a scanner reads from the code, and the colour at its middle. */
async function scan(image) {
  const side = 214;
  const pixels = await image.evaluate(async (element, side) => {
    await element.decode();
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.drawImage(element, 0, 0, side, side);
    return pen.getImageData(0, 0, side, side).data.join();
  }, side);
  const data = Uint8ClampedArray.from(pixels.split(","));
  const middle = (side / 2) * (side + 1) * 4;
  return { text: jsQR(data, side, side)?.data, middle: [...data.slice(middle, middle + 3)] };
}

let seeded;
test.beforeEach(async ({ server }) => {
  seeded = await server.settings({});
});
test.afterEach(({ server }) =>
  server.settings(
    Object.fromEntries(Object.keys(DEFAULT_SERVICE_SETTINGS).map((name) => [name, seeded[name]])),
  ),
);

test("help opens at an article, by address or over a page that then keeps its place", async ({
  page,
}) => {
  await page.goto("/help#term");
  const help = page.getByRole("dialog", { name: "Help centre" });
  await expect(heading(help, "Terms of use")).toBeVisible();
  await link(help, "Deposits").click();
  await expect(help).toContainText("from ₱100.00 to ₱50,000.00");
  await button(help, "Close").click();
  await expect(page).toHaveURL(/\d\/$/);

  await link(page.getByRole("banner"), "Sports").click();
  await expect(page.getByRole("heading", { name: "Sports", level: 1 })).toBeVisible();
  const privacy = link(page.getByRole("contentinfo"), "Privacy");
  await privacy.focus();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);
  await page.keyboard.press("Enter");
  await expect(heading(help, "Privacy")).toBeVisible();

  await page.evaluate(() => (window.open = () => null));
  await button(help, "Customer service").click();
  await expect(page.getByRole("alert")).toContainText("Popup blocked.");
  await page.goBack();
  await expect(page.locator("article")).toHaveCount(0);
  await expect(page.locator("body")).toHaveCSS("overflow", "hidden");
  await page.keyboard.press("Escape");
  await expect(page.locator("body")).toHaveCSS("overflow", "visible");
  await expect(page).toHaveURL(/\/sports$/);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("the app's QR codes decode with their logo, and the download link carries a ticket", async ({
  page,
  server,
  player,
}) => {
  await button(sideMenu(page), "App download").hover();
  for (const platform of ["iOS", "Android"]) {
    const code = page.getByRole("img", { name: `QR code for ${platform}` });
    expect(await scan(code)).toEqual({
      text: `${server.url}/download?lang=EN#${platform.toLowerCase()}`,
      middle: [0xee, 0xbd, 0x55],
    });
    expect((await code.boundingBox()).width).toBe(107);
  }

  const asked = page.context().waitForEvent("request", (request) => request.isNavigationRequest());
  const download = await opensWindow(button(page, "Open the download page"));
  expect((await asked).url()).toMatch(/\/download\?lang=EN&ticket=[\w-]+$/);
  expect((await asked).url()).not.toContain(player.token);
  await expect(download.getByText(`Continue in the browser as ${player.username}`)).toBeVisible();
  await expect(download).toHaveURL(/\/download$/);
  await button(download, "Android").click();
  await expect(download.getByText("Open this page in Chrome.")).toBeVisible();

  const devtools = await page.context().newCDPSession(download);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: "Riverboat", display: "standalone" });
});

test("an open page enters and leaves maintenance and a region block, still signed in", async ({
  page,
  server,
  player,
}) => {
  await link(page.getByRole("banner"), "Sports").click();
  await server.settings({ maintenance: true, maintenanceUntil: "2030-01-01T00:00:00Z" });
  await expect(heading(page, "Game maintenance")).toBeVisible();
  await expect(page.getByText(/Jan 1, 2030, 8:00/)).toBeVisible();

  await page.evaluate(() => {
    const { open } = window;
    window.open = (url, name, features) => open(url, name, (window.features = features));
  });
  const support = await opensWindow(button(page, "Customer service"));
  expect(await page.evaluate(() => window.features)).toBe("width=440,height=750");
  await support.getByRole("searchbox").fill("declined");
  await expect(support.locator("summary")).toHaveText(["Deposits"]);
  await support.close();

  await page.reload();
  await expect(heading(page, "Game maintenance")).toBeVisible();
  await player.adjust(5_00);
  await server.settings({ maintenance: false });
  await expectBalance(page, "₱105.00");
  await expect(page.getByRole("heading", { name: "Sports", level: 1 })).toBeVisible();

  await server.settings({ blockedRanges: ["127.0.0.0/8"] });
  await expect(heading(page, "Access restricted")).toBeVisible();
  await expect(page.getByText("Your IP address: 127.0.0.1")).toBeVisible();
  await server.settings({ blockedRanges: [] });
  await expectLink(page, "live");
  await expectBalance(page, "₱105.00");
});

test("mirrors are measured, and one opens as the same member", async ({ page, server, player }) => {
  const mirror = secondOrigin(server);
  const down = `http://127.0.0.1:${await freePort()}`;
  test.info().annotations.push({ type: "expected problem", description: down });
  await page.route(`${down}/**`, (route) => route.abort());
  await server.settings({ domainRoute: [mirror, down] });
  await page.goto("/mirrors");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText([
    /\d ms.*You are here/,
    /localhost.*\d ms/,
    /No answer/,
  ]);

  const opened = await opensWindow(button(page, `Open: ${mirror}`));
  await expectBalance(opened, pesos(await player.balance()));
  await expect(opened).toHaveURL(`${mirror}/`);
});

test("pictures and games come from the hosts that the server lists", async ({ page, server }) => {
  const host = secondOrigin(server);
  await server.settings({ imageCDNs: [host], launchGameCDNs: [host], mainDomain: server.url });
  await page.goto("/sports?game=1001&trial=1");
  await expect(page.locator("iframe")).toHaveAttribute("src", new RegExp(`^${host}/sandbox/try`));
  await expect(button(page.frameLocator("iframe"), "Fairness")).toBeVisible();
  await expect
    .poll(() =>
      page
        .locator("main img")
        .first()
        .evaluate((img) => img.naturalWidth && img.src),
    )
    .toMatch(`${host}/sandbox/art/`);
});

test("on plain http under a LAN name, login and a deposit work and copying says that it failed", async ({
  playwright,
  launchOptions,
  contextOptions,
  server,
}) => {
  const { id, username } = await server.member();
  const args = [
    ...launchOptions.args,
    "--no-proxy-server",
    "--host-resolver-rules=MAP portal.test 127.0.0.1",
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage(contextOptions);
    await page.goto(`${server.url.replace("127.0.0.1", "portal.test")}/login`);
    expect(await page.evaluate(() => [isSecureContext, !!crypto.randomUUID])).toEqual([
      false,
      false,
    ]);
    await page.getByLabel("Username").fill(username);
    await page.getByLabel("Password", { exact: true }).fill("correct horse");
    await page.keyboard.press("Enter");

    await button(page, /^Account menu/).click();
    await page.getByRole("menuitem", { name: "Copy my ID" }).click();
    await expect(page.getByRole("dialog", { name: /^Copying failed/ })).toContainText(id);
    await page.keyboard.press("Escape");

    await button(page.getByRole("banner"), "Deposit").click();
    await button(page, "₱500.00").click();
    await button(await opensWindow(button(page, "Continue to payment")), /^Pay/).click();
    await expectBalance(page, "₱500.00");
  } finally {
    await browser.close();
  }
});
