import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { customer, PAYMENT_PASSWORD } from "../support/cashier";
import { dialog, field, logIn } from "./account-steps";
import { button, expectBalance, expectLink, test } from "./fixtures";

/** Does to every text what Chrome's translator does, now and whenever one appears. */
function translate() {
  const wrap = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
      if (!text.data.trim() || text.parentElement.closest("font, script, style, option")) continue;
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      inner.append(text.data);
      outer.append(inner);
      text.before(outer);
      text.remove();
    }
  };
  setInterval(wrap, 20);
}

test("a translated page logs in, withdraws, and keeps its figures live", async ({
  page,
  server,
}) => {
  const member = await customer(server, { balance: 500_00 });
  await page.goto("/member/withdraw");
  await page.evaluate(translate);
  await button(page.getByRole("banner"), "Log in").click();
  await expect(dialog(page, "Log in").locator("button[type=submit] font")).not.toHaveCount(0);
  await logIn(page, member.username);
  await expectBalance(page, "₱500.00");

  await field(page, "Amount").fill("300");
  await field(page, "Payment password").fill(PAYMENT_PASSWORD);
  await button(page, "Request the withdrawal").click();
  await expect(page.getByRole("article").getByRole("status")).toHaveText("Pending");
  await expectBalance(page, "₱200.00");

  const held = page.locator("dt:has-text('On hold') + dd");
  await expect(held.locator("font font")).toHaveText("₱300.00");
  await server.must(member.withdraw(100_00));
  await expect(held).toHaveText("₱400.00");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an agent's link outlasts its tab, and a stray click keeps what is typed", async ({
  page,
  context,
  server,
}) => {
  const { referralCode } = await (await server.member({ type: 1 })).get("/wps/member/info");
  await page.goto(`/?referralCode=${referralCode}`);
  await expectLink(page, "live");
  await page.close();

  const later = await context.newPage();
  await later.goto("/register");
  const form = dialog(later, "Register");
  await expect(form.locator("[name=affiliateCode]")).toHaveValue(referralCode);
  await field(form, "Username").fill("newcomer");
  await later.mouse.click(5, 300);
  await expect(field(form, "Username")).toHaveValue("newcomer");

  await field(form, "Username").fill("");
  await later.evaluate(() => {
    const challenge = document.body.appendChild(document.createElement("div"));
    challenge.style = "position: fixed; inset: 0 auto auto 0; z-index: 2000000000";
    challenge.innerHTML = `<iframe src="/recaptcha/bframe.html" hidden></iframe><p id="tile">tile</p>`;
  });
  await later.locator("#tile").click();
  await expect(form).toBeVisible();
  await later.mouse.click(5, 300);
  await expect(form).toBeHidden();
});

test("a tab whose sealing code a release removed reloads, and then logs in", async ({
  page,
  server,
}) => {
  const member = await server.member({ balance: 1_00 });
  await page.route("**/assets/seal-*.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto("/login");
  await dialog(page, "Log in").waitFor();
  await Promise.all([page.waitForEvent("load"), logIn(page, member.username)]);
  await logIn(page, member.username);
  await expectBalance(page, "₱1.00");
});

test("a tab that could not fetch the code for calls reloads, and shows its member", async ({
  page,
  server,
}) => {
  const { token } = await server.member({ balance: 1_00 });
  await page.route("**/assets/http-*.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(`/?token=${token}`, { waitUntil: "commit" });
  await expectBalance(page, "₱1.00");
});

test("a visitor who opens a lottery logs in over it, and finds it among the favourites", async ({
  page,
  server,
}) => {
  await page.goto("/lottery?gameCode=sundial-hourly");
  await logIn(page, (await server.member()).username);
  await button(page, /^Favourite: Sundial/).click();
  await expect(page).toHaveURL(/\/lottery\?gameCode=sundial-hourly$/);

  await page.goto("/?shelf=FAV");
  await button(page, /^Favourite: Sundial/).click();
  await expect(page.getByRole("main").getByText(/^Sundial/)).toHaveCount(0);
});

test("the first paint and the lite app are the operator's brand", async ({ page, server }) => {
  const data = readFileSync("public/icon-192.png", "base64");
  const { url: logo } = await server.must(server.ops("POST", "/ops/images", { data }));
  const brand = `Lotus "$&" <Bay>`;
  await server.settings({ brand, logo, accentColour: "#0f766e", surfaceColour: "#3b1d4a" });
  try {
    await page.route("**/wps/system/status*", (route) => route.abort());
    await page.route("**/socket-*.js", () => undefined);
    await page.goto("/rng");
    await expect(page).toHaveTitle(brand);
    await expect(page.locator("html")).toHaveCSS("--accent", "#0f766e");

    const manifest = await (await page.request.get("/wps/system/app.webmanifest")).json();
    expect(manifest).toMatchObject({
      name: brand,
      theme_color: "#180c1f",
      icons: [{ type: "image/png", sizes: "512x512" }],
    });
    const icon = await (await page.request.get(manifest.icons[0].src)).body();
    expect([icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([512, 512]);
  } finally {
    await server.settings({
      brand: "Riverboat",
      logo: null,
      accentColour: null,
      surfaceColour: null,
    });
  }
});

test("Back finds the home page's category as it was left", async ({ page }) => {
  await page.goto("/");
  const fishing = button(page.getByRole("main"), "Fishing");
  await fishing.click();
  await page.getByRole("link", { name: /: Fishing$/ }).click();
  await expect(page).toHaveURL(/\/fish$/);
  await page.goBack();
  await expect(fishing).toHaveAttribute("aria-pressed", "true");
});

test("an order that is paid after it was cancelled, past a limit, reads as under review", async ({
  page,
  server,
}) => {
  const member = await server.member();
  await member.call("PUT", "/wps/v2/limits", { kind: "deposit", period: "day", amount: 500_00 });
  const order = await member.order(400_00);
  await page.goto(`/member/depositv2?token=${member.token}`);
  await expect(page.getByText("An unpaid order of ₱400.00 counts toward")).toBeVisible();
  await button(page.locator("form"), "Cancel the order").click();
  await expect(page.getByText("leaves room for ₱500.00")).toBeVisible();

  await server.pay(await member.order(400_00));
  await server.pay(order);
  await page.goto(order.paymentUrl);
  await expect(page.getByText("Paid, and under review")).toBeVisible();
});
