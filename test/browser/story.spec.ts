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

test.use({ asShipped: true });

test("a player logs in, deposits, sees a win on the board, and catches up after being offline", async ({
  page,
  context,
  server,
}) => {
  expect(server.process.printed).toContain(server.url);
  const [, password] = /with password (\S+)/.exec(server.process.printed);
  let loads = 0;
  page.on("load", () => loads++);

  await test.step("logs in with a printed account", async () => {
    await page.goto("/");
    await button(page, "Log in").click();
    await page.getByLabel("Username").fill("demoplayer");
    await page.getByLabel("Password", { exact: true }).fill(password);
    await page.keyboard.press("Enter");
    await expectBalance(page, "₱1,000.00");
    await expectLink(page, "live");
  });

  const order = async (amount) => {
    await button(page.getByRole("banner"), "Deposit").click();
    await page.getByLabel("Amount", { exact: true }).fill(amount);
    const payment = await opensWindow(button(page, "Continue to payment"));
    await expect(button(payment, "Pay now")).toBeVisible();
    return payment;
  };

  await test.step("deposits on the sandbox payment page", async () => {
    const payment = await order("500.50");
    await button(payment, "Pay now").click();
    await expect(payment.getByRole("status")).toContainText("₱500.50Paid");
    await payment.close();

    await expectBalance(page, "₱1,500.50");
    await expect(toasts(page)).toHaveText(["Deposit credited₱500.50 was added to your balance."]);
    await expect(page.getByTestId("unread-badge")).toHaveText("1");
    await expect(page).toHaveTitle("(1) Riverboat");
    await button(page, "Done").click();
  });

  await test.step("sees someone's settled win reach the board", async () => {
    const rival = await server.member({ username: "quickotter", balance: 50_00 });
    await (await rival.play()).round(50_00, 98_765_43);
    await expect(page.getByTestId("winner-board")).toContainText("qu***r just won₱98,765.43");
  });

  await test.step("is credited while offline, and comes back to exactly one notice", async () => {
    const payment = await order("200");
    const id = new URL(payment.url()).hash.slice(1);
    await payment.close();
    await page.keyboard.press("Escape");
    await noticeHistory(page);
    await button(page, "Clear").click();
    await page.keyboard.press("Escape");

    await context.setOffline(true);
    await expectLink(page, "offline");
    await server.must(server.pay({ id, amount: 200_00 }));
    await expect(page.getByText(/^Updated \d+ sec\. ago$/)).toBeVisible();
    await expectBalance(page, "₱1,500.50");

    await context.setOffline(false);
    await expectBalance(page, "₱1,700.50");
    await expectLink(page, "live");
    await expect(page.getByTestId("unread-badge")).toHaveText("2");
    await expect(await noticeHistory(page)).toHaveText([/^Deposit credited₱200\.00 was added/]);
  });

  expect(loads).toBe(1);
});

test("the demo panel signs in with one click, signing out ends that login, and a wrong password opens none", async ({
  page,
  server,
}) => {
  await page.goto("/");
  await button(page, /^VIP/).click();
  await expectBalance(page, "₱250,000.00");
  const token = await page.evaluate(() => sessionStorage.getItem("riverboat:token"));

  await button(page, /^Account menu/).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await button(page.getByRole("dialog"), "Sign out").click();
  await expect(button(page, "Log in")).toBeVisible();
  await expect
    .poll(async () => (await server.send("GET", "/wps/member/info", { token })).status)
    .toBe(401);

  await button(page, "Log in").click();
  await page.getByLabel("Username").fill("demoplayer");
  await page.getByLabel("Password", { exact: true }).fill("not this one");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("The username or the password is wrong.");
});
