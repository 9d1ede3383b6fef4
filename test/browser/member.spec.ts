import { expect } from "@playwright/test";
import {
  button,
  expectBalance,
  expectLink,
  noticeHistory,
  opensWindow,
  test,
  toasts,
} from "./fixtures";

test("a token in the address signs in and is taken out of it", async ({ page, player, server }) => {
  expect(page.url()).toBe(`${server.url}/`);
  await expect(button(page, /^Account menu/)).toContainText(player.username);
});

test("the mask covers the balance and notices, and survives a reload", async ({ page, player }) => {
  await button(page, "Hide my amounts").click();
  await player.adjust(77_00);
  await expect(toasts(page)).toHaveText(["Balance updated₱****** was added to your balance."]);

  await page.reload();
  await expectBalance(page, "₱******");
  await expect(await noticeHistory(page)).toHaveText([/₱\*{6} was added/]);
  await button(page, "Show my amounts").click();
  await expectBalance(page, "₱177.00");
});

test("theme and language are remembered, and the server writes in that language", async ({
  page,
  player,
  server,
}) => {
  await button(page, "Switch to the light theme").click();
  await button(page.getByRole("banner"), /^Language/).click();
  await page.getByRole("menuitemradio", { name: "ไทย" }).click();
  await expect.poll(async () => (await player.get("/wps/member/info")).language).toBe("TH");

  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(page.locator("html")).toHaveAttribute("lang", "th");
  await server.pay(await player.order(100_00));
  await button(page.getByRole("banner"), /^ข้อความ/).click();
  await expect(page.getByRole("dialog")).toContainText("เงินฝากของคุณเข้าแล้ว");
});

test("an open inbox gains a message as plain text, and reading it clears the badge", async ({
  page,
  player,
}) => {
  await button(page.getByRole("banner"), "Messages").click();
  await expect(page.getByText("You have no messages.")).toBeVisible();
  await player.message("<img src=x onerror=alert(1)>", "<b>Hello</b>");
  await expect(page.getByTestId("unread-badge")).toHaveText("1");

  await page.getByRole("dialog").getByText("<img src=x onerror=alert(1)>").click();
  await expect(page.getByText("<b>Hello</b>")).toBeVisible();
  await expect(page.getByTestId("unread-badge")).toHaveCount(0);
});

test("a declined payment says so and moves nothing", async ({ page, player }) => {
  await button(page.getByRole("banner"), "Deposit").click();
  await button(page, "₱500.00").click();
  const payment = await opensWindow(button(page, "Continue to payment"));
  await button(payment, "Decline the payment").click();

  await expect(page.getByRole("dialog")).toContainText("Deposit failed");
  expect(await player.balance()).toBe(100_00);
});

test("an order whose reply was lost is found again after a reload", async ({ page, player }) => {
  let order;
  await page.route("**/wps/v2/deposits", async (route) => {
    order = (await (await route.fetch()).json()).value;
    await route.abort();
  });
  await button(page.getByRole("banner"), "Deposit").click();
  await button(page, "₱500.00").click();
  const blank = await opensWindow(button(page, "Continue to payment"));
  await expect(page.getByRole("alert")).toContainText("Network link is abnormal");
  await expect.poll(() => blank.isClosed()).toBe(true);

  await page.reload();
  await expect(page.getByRole("link", { name: "Open the payment page" })).toHaveAttribute(
    "href",
    order.paymentUrl,
  );
  expect(await player.balance()).toBe(100_00);
});

test("a login that is ended elsewhere goes to the login popup", async ({ page, player }) => {
  await player.call("DELETE", "/wps/session/logout");
  await expect(page.getByRole("dialog", { name: "Log in" })).toContainText(
    "You have been signed out.",
  );
  await expect(page.getByTestId("balance")).toHaveCount(0);
});

test("with its socket blocked, the page polls", async ({ page, server }) => {
  const member = await server.member();
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.route("**/socket.io/**", (route) => route.abort());
  await page.goto(`/?token=${member.token}`);
  await expectBalance(page, "₱0.00");

  await member.adjust(12_00);
  await expectBalance(page, "₱12.00");
  await expectLink(page, "polling");
});

test("a new win does not move the winner board from its place", async ({ page, player }) => {
  const game = await player.play();
  for (let win = 1; win <= 12; win++) await game.round(1, win * 100);
  const board = page.getByTestId("winner-board");
  const place = () => board.locator(".swiper").evaluate(({ swiper }) => swiper.activeIndex);
  await expect(board).toContainText("₱12.00");

  await expect(async () => {
    await button(board, "Next").click();
    expect(await place()).toBe(4);
  }).toPass();

  await game.round(1, 4_321_00);
  await expect(board).toContainText("₱4,321.00");
  expect(await place()).toBe(4);
});

test("a pending deposit is still followed after a reload, until another is begun", async ({
  page,
  server,
  player,
}) => {
  await page.evaluate(() => (window.open = () => null));
  await button(page.getByRole("banner"), "Deposit").click();
  await button(page, "₱500.00").click();
  await button(page, "Continue to payment").click();
  await expect(page.getByText("Waiting for your payment")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Waiting for your payment")).toBeVisible();

  await server.pay((await player.get("/wps/v2/records/deposits")).content[0]);
  await expect(page.getByRole("dialog").getByText("Deposit credited")).toBeVisible();
  await button(page, "Make another deposit").click();
  await page.reload();

  await button(page, "₱500.00").click();
  await page.evaluate(() => (window.open = () => null));
  await button(page, "Continue to payment").click();
  await expect(page.getByText("Waiting for your payment")).toBeVisible();
  await page.goBack();
  await button(page.getByRole("banner"), "Deposit").click();
  await expect(button(page, "Continue to payment")).toBeVisible();
});
