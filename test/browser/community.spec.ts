import { expect } from "@playwright/test";
import { PAYMENT_PASSWORD } from "../support/cashier";
import { addGoods, addMission, RATES, shopper } from "../support/mall";
import { button, expectBalance, expectLink, link, opensWindow, test } from "./fixtures";
import { expectSound } from "./soundness";

const menu = (page) => page.getByRole("navigation", { name: "Side menu", exact: true });
const dialog = (page, name) => page.getByRole("dialog", { name });

test("two browsers chat, through a drop, a removal and a mute", async ({
  page,
  browser,
  server,
  player,
}) => {
  const ben = await server.member();
  const elsewhere = await browser.newContext({ baseURL: server.url });
  const other = await elsewhere.newPage();
  await other.goto(`/chat?token=${ben.token}`);
  await button(menu(page), "Chat room").click();
  const lines = (on) => dialog(on, "Chat room").getByRole("log").locator("li p");
  const box = (on) => on.getByRole("textbox", { name: "Your message" });
  async function say(on, text) {
    await box(on).fill(text);
    await box(on).press("Enter");
  }

  await say(page, "<b>Ahoy</b>");
  await expect(lines(other)).toHaveText(["<b>Ahoy</b>"]);
  await expect(box(page)).toHaveValue("");

  const keyboard = await elsewhere.newCDPSession(other);
  await box(other).focus();
  await keyboard.send("Input.imeSetComposition", {
    text: "สวัส",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await other.keyboard.press("Enter");
  await keyboard.send("Input.insertText", { text: "สวัสดี" });
  await other.keyboard.press("Enter");
  await expect(lines(page)).toHaveText(["<b>Ahoy</b>", "สวัสดี"]);
  await expectSound(page);

  await elsewhere.setOffline(true);
  await expectLink(other, "offline");
  await say(page, "Still there?");
  await expect(lines(page)).toHaveCount(3);
  const first = (await server.must(server.ops("GET", "/ops/chat/lines"))).content.at(-1);
  await server.must(server.ops("DELETE", `/ops/chat/lines/${first.id}`));
  await elsewhere.setOffline(false);
  for (const on of [page, other]) await expect(lines(on)).toHaveText(["สวัสดี", "Still there?"]);

  await server.must(server.ops("PUT", `/ops/chat/mutes/${player.id}`, { reason: "Markup" }));
  await expect(dialog(page, "Chat room").getByRole("alert")).toContainText("You are muted");
  const refused = page.waitForResponse((reply) => reply.status() === 403);
  await say(page, "Sorry");
  await refused;
  await server.must(server.ops("DELETE", `/ops/chat/mutes/${player.id}`));
  await expect(dialog(page, "Chat room").getByRole("alert")).toHaveCount(0);
  await box(page).press("Enter");
  await expect(lines(other)).toHaveText(["สวัสดี", "Still there?", "Sorry"]);
  await elsewhere.close();
});

test("feedback is answered by a message, and live chat opens at a chosen desk", async ({
  page,
  server,
  player,
}) => {
  await button(menu(page), "Feedback").click();
  const content = page.getByLabel("What would you like to tell us?");
  await content.fill("Too slow");
  await button(page, "Send feedback").click();
  await expect(page.getByRole("alert")).toContainText("too few words");
  await page.getByLabel("Question type").selectOption("Games");
  await content.fill("เกมนี้โหลดช้ามาก");
  await button(page, "Send feedback").click();
  await expect(page.getByText("Waiting", { exact: true })).toBeVisible();

  const [{ id }] = (await player.get("/wps/feedback")).content;
  await server.must(server.ops("POST", `/ops/feedback/${id}/answer`, { answer: "It is mended." }));
  await expect(page.locator("blockquote")).toHaveText("It is mended.");
  await expect(page.getByTestId("unread-badge")).toHaveText("1");
  await button(dialog(page, "Member centre"), "Close").click();

  const desk = (name) => ({
    code: name,
    texts: { EN: { name } },
    url: `/support#${name}-{language}`,
  });
  await server.settings({ liveChatDesks: [desk("Cashier"), desk("Games")] });
  await button(menu(page), "Live chat").click();
  const opened = await opensWindow(button(dialog(page, "Customer service"), "Games"));
  await expect(opened).toHaveURL(/\/support#Games-EN$/);
  await server.settings({ liveChatDesks: [] });
});

test("play earns points and a mission's prize, and points buy goods and money", async ({
  page,
  server,
}) => {
  await server.settings(RATES);
  const goods = await addGoods(server, { stock: 2, amount: 5_00 });
  await addMission(server, { period: "monthly" });
  const ana = await shopper(server, { balance: 1_000_00, points: 180 });
  const points = page.getByTestId("points");

  await page.goto("/pointMall");
  await expect(page.getByRole("dialog").getByLabel("Username")).toBeVisible();
  await page.goto(`/?token=${ana.token}`);
  await link(menu(page), "Points mall").click();
  await expect(points).toHaveText("180");
  const { round } = await ana.play();
  await round(100_00, 100_00);
  await round(100_00, 100_00);
  await expect(points).toHaveText("200");

  await button(page, /Cinema for two/).click();
  await expect(page.getByRole("alert")).toHaveText("You do not have enough points.");
  await page.keyboard.press("Escape");
  await button(page, /Tea set/).click();
  const password = page.getByLabel("Payment password", { exact: true });
  await page.getByLabel("Quantity").fill("2");
  await page.getByLabel("Deliver to").fill("Ana, Pier 4");
  await password.fill("000000");
  await button(page, "Redeem").click();
  await expect(password).toHaveAttribute("aria-invalid", "true");
  await expectSound(page);
  await password.fill(PAYMENT_PASSWORD);
  await button(page, "Redeem").click();
  await button(page, "Done").click();
  await expect(points).toHaveText("0");
  await expectBalance(page, "₱990.00");
  await expect(button(page, /Tea set/)).toContainText("Sold out");

  await button(page, "Redeem history").click();
  const order = page.getByRole("row", { name: /Tea set/ });
  await expect(order).toContainText("In Process");
  const [{ id }] = (await ana.relay("MCS2_getRedeemPointList")).content;
  await server.must(
    server.ops("POST", `/ops/redemptions/${id}/reject`, { reason: "No such pier" }),
  );
  await expect(order).toContainText("Rejected");
  await expect(points).toHaveText("200");
  expect(await goods.stock()).toBe(2);

  await button(page, "Convert to money").click();
  const converting = dialog(page, "Convert to money");
  await converting.getByLabel("Points", { exact: true }).fill("２００");
  await password.fill(PAYMENT_PASSWORD);
  await button(converting, "Convert to money").click();
  await button(page, "Done").click();
  await expectBalance(page, "₱1,010.00");
  await button(page, "Points details").click();
  await expect(page.getByRole("row", { name: /Converted to money/ })).toContainText("-200");

  const entry = button(menu(page), /^Missions/);
  await expect(entry).toContainText("1");
  await entry.click();
  const places = page.getByRole("region", { name: "Leaderboard" }).getByRole("listitem");
  await expect(places).toHaveText(["1You2"]);
  const rival = await (await server.member({ username: "rivalmate", balance: 10_00 })).play();
  for (const stake of [1_00, 1_00, 1_00]) await rival.round(stake, 0);
  await expect(places).toHaveText(["1ri***e3", "2You2"]);
  await expectSound(page);
  await button(page, "Claim").click();
  await expect(page.getByText("Claimed", { exact: true })).toBeVisible();
  await button(dialog(page, "Member centre"), "Close").click();
  await expectBalance(page, "₱1,015.00");
  await expect(entry).toHaveText("Missions");
  await server.stopCounting();
});
