import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PASSWORD } from "../support/api";
import { BANK, customer, DAY_MS, decide, PAYMENT_PASSWORD, PNG } from "../support/cashier";
import { button, expectBalance, expectLink, opensWindow, test } from "./fixtures";

const turnTo = (page, name) =>
  button(page.getByRole("navigation", { name: "Member centre" }), new RegExp(`^${name}`)).click();
const field = (page, label) => page.getByLabel(label, { exact: true });
const rowsOf = (page) => page.getByRole("table").locator("tbody tr");
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);

async function enter(page, member, path) {
  await page.goto(`${path}?token=${member.token}`);
  await expectLink(page, "live");
}

async function withdraw(page, amount, password = PAYMENT_PASSWORD) {
  await field(page, "Amount").fill(amount);
  await field(page, "Payment password").fill(password);
  await button(page, "Request the withdrawal").dblclick();
}

const newest = async (member) => (await member.get("/wps/v2/withdrawals")).recent[0];

test("a player deposits, plays, withdraws twice and finds each step in the records, with no reload", async ({
  page,
  server,
}) => {
  const member = await server.member();
  await enter(page, member, "/member/depositv2");
  let loads = 0;
  page.on("load", () => loads++);
  const card = page.getByRole("article").first();

  await test.step("deposits", async () => {
    await field(page, "Amount").fill("１，０００．５０");
    const payment = await opensWindow(button(page, "Continue to payment"));
    await expect(page.getByRole("img", { name: "QR code of the payment page" })).toBeVisible();
    await button(payment, "Pay now").click();
    await expect(page.getByRole("main")).toContainText("Deposit credited");
    await payment.close();
    await expectBalance(page, "₱1,000.50");
  });

  await test.step("plays, and the open betting record follows each round", async () => {
    await turnTo(page, "Betting record");
    const game = await member.play();
    await game.round(100_00, 250_00);
    await game.vendor("bet", "second", { amount: 50_00 });
    await expect(rowsOf(page)).toHaveText([/In play/, /Won₱100\.00₱250\.00\+₱150\.00/]);
    await game.vendor("win", "second", { amount: 0 });
    await expect(rowsOf(page).first()).toContainText("Lost");
  });

  await test.step("sets up a payment password and a payout account inside the first withdrawal", async () => {
    await button(page.getByRole("banner"), "Withdraw").click();
    await page.locator("[name=newPaymentPassword]").fill(PAYMENT_PASSWORD);
    await page.locator("[name=confirmPaymentPassword]").fill(PAYMENT_PASSWORD);
    await page.locator("[name=currentPassword]").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await field(page, "Bank").fill(BANK.provider);
    await field(page, "Account number").fill(BANK.number);
    await field(page, "Account holder").fill(BANK.payeeName);
    await field(page, "Payment password").fill(PAYMENT_PASSWORD);
    await button(page, "Save the account").click();

    await withdraw(page, "300", "000000");
    await expect(page.getByRole("alert")).toContainText("payment password");
    await withdraw(page, "5,000");
    await expect(page.getByRole("alert")).toHaveText("Your balance is too low.");
  });

  await test.step("sees a rejection return the money", async () => {
    await withdraw(page, "300");
    await expectBalance(page, "₱800.50");
    await expect(figure(page, "On hold")).toHaveText("₱300.00");
    await decide(server, await newest(member), "reject", { reason: "Name unreadable" });
    await expect(card).toContainText("Rejected and returned Name unreadable");
    await expectBalance(page, "₱1,100.50");
  });

  await test.step("sees an approval, paid in two parts, reach received", async () => {
    await withdraw(page, "400");
    await expectBalance(page, "₱700.50");
    const order = await newest(member);
    await decide(server, order, "approve");
    await expect(card.getByRole("status")).toHaveText("Approved");
    await decide(server, order, "pay", { amount: 150_00 });
    await decide(server, order, "pay");
    await button(card, "All received").click();
    await expect(card.getByRole("status")).toHaveText("Received");
  });

  await test.step("finds every step in the records and messages", async () => {
    await turnTo(page, "Account record");
    await expect(rowsOf(page)).toHaveText([
      /Withdrawal-₱400\.00₱700\.50$/,
      /Withdrawal returnedName unreadable\+₱300\.00₱1,100\.50$/,
      /Withdrawal-₱300\.00₱800\.50$/,
      /Bet.*-₱50\.00₱1,100\.50$/,
      /Win.*\+₱250\.00₱1,150\.50$/,
      /Bet.*-₱100\.00₱900\.50$/,
      /Deposit\+₱1,000\.50₱1,000\.50$/,
    ]);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export as CSV").click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/^transactions-.*\.csv$/);
    expect(readFileSync(await download.path(), "utf8")).toMatch(
      /^\uFEFFTime.*\r\n.*,-400\.00,700\.50,/,
    );

    await turnTo(page, "Deposit record");
    await expect(rowsOf(page)).toHaveText([/Sandbox PayCredited₱1,000\.50/]);
    await turnTo(page, "Withdrawal record");
    await expect(rowsOf(page)).toHaveText([
      /7890Received₱400\.00₱400\.00/,
      /Rejected₱300\.00₱0\.00/,
    ]);
    await turnTo(page, "Profit and loss");
    await expect(figure(page, "Profit or loss")).toHaveText("+₱100.00");
    await expect(figure(page, "Net deposits")).toHaveText("₱600.50");
    await expect(page.getByRole("img", { name: /^Chart of/ }).locator("canvas")).toBeVisible();

    await turnTo(page, "Messages");
    await expect(page.getByRole("main").locator("summary")).toHaveText([
      /was approved/,
      /was rejected/,
      /7890 was added/,
      /new payment password/,
      /has arrived/,
    ]);
  });
  expect(loads).toBe(0);
});

test("a withdrawal whose reply was lost happens once, and a missing payment is disputed with proof", async ({
  page,
  server,
}) => {
  const member = await customer(server, { balance: 500_00 });
  await enter(page, member, "/member/withdraw");
  await page.route("**/wps/v2/withdrawals", async (route) => {
    if (route.request().method() === "GET") return route.continue();
    await route.fetch();
    await route.abort();
  });
  await withdraw(page, "200");
  await expectBalance(page, "₱300.00");
  await page.reload();
  await expect(page.getByText("Your request was sent.")).toBeVisible();
  expect((await member.record("withdrawals")).totalRows).toBe(1);

  const order = await newest(member);
  for (const action of ["approve", "pay"]) await decide(server, order, action);
  await button(page, "Not received").click();
  await page.locator("[type=file]").setInputFiles([
    { name: "notes.png", mimeType: "image/png", buffer: Buffer.from("only text") },
    { name: "statement.png", mimeType: "image/png", buffer: PNG },
  ]);
  await expect(page.getByRole("alert")).toHaveText(/^notes\.png: This is not a PNG or JPEG/);
  await button(page, "Send the report").click();
  await expect(page.getByRole("img", { name: "Your proof" })).toHaveJSProperty("naturalWidth", 1);

  await decide(server, order, "resolve", { outcome: "refunded" });
  await expectBalance(page, "₱500.00");
});

test("a reader keeps their page while entries arrive, and a Buddhist year finds the same rows", async ({
  page,
  server,
}) => {
  const member = await server.member();
  for (let pesos = 1; pesos <= 12; pesos++) await member.adjust(pesos * 100);
  await enter(page, member, "/member/transactionHistory");
  await button(page, "2").click();
  const oldest = [/\+₱2\.00/, /\+₱1\.00/];
  await expect(rowsOf(page)).toHaveText(oldest);

  await member.adjust(99_00);
  await expect(figure(page, "Money in")).toHaveText("₱177.00");
  await expect(rowsOf(page)).toHaveText(oldest);
  await button(page, "Show 1 new").click();
  await expect(rowsOf(page).first()).toContainText("+₱99.00");

  const today = await field(page, "Last day").inputValue();
  const buddhistYear = String(Number(today.slice(0, 4)) + 543);
  const { records } = JSON.parse(readFileSync("locales/th.json", "utf8"));
  await page.goto("/member/transactionHistory?lang=TH");
  await field(page, records.period).selectOption("lastMonth");
  await expect(page.getByText(records.empty)).toBeVisible();
  // Not today's date, since a date field has no 29 February in a Buddhist year.
  await field(page, records.to).fill(`${buddhistYear}-12-31`);
  await field(page, records.from).fill(`${buddhistYear - 1}-12-31`);
  await expect(page.getByText(/^13 รายการ/)).toBeVisible();
  await expect(rowsOf(page).first()).toContainText(buddhistYear);
});

test("a player's limit, reality check and time-out each take hold at once", async ({
  page,
  server,
}) => {
  const member = await server.member({ balance: 500_00 });
  await enter(page, member, "/member/depositv2");
  await button(page, "Set limits or take a break").click();

  for (const amount of ["100", "900"]) {
    await button(page, "Set: Wager limit, Any 7 days").click();
    await field(page, "Amount").fill(amount);
    await button(page, "Save the limit").click();
  }
  await expect(page.getByText(/^Asked for: ₱900\.00\. You can confirm it from/)).toBeVisible();
  await field(page, "How often").selectOption("15");
  await expect(field(page, "How often")).toHaveValue("15");
  await (await member.play()).round(60_00, 10_00);
  await expect(page.getByText("₱60.00 used")).toBeVisible();

  await server.advance(DAY_MS);
  const check = page.getByRole("dialog", { name: "Reality check" });
  await expect(check).toContainText("15 min");
  await expect(check).toContainText("-₱50.00");
  await button(check, "Keep playing").click();
  await button(page, "Confirm").click();
  await expect(page.getByText("₱900.00", { exact: true })).toBeVisible();

  await button(page, "Take a time-out").click();
  await field(page, "I understand that nobody can shorten or undo this.").check();
  await button(page, "Start now").click();
  await expect(page.getByText("You are on a time-out until")).toBeInViewport();
  await button(page.getByRole("banner"), "Deposit").click();
  await expect(page.getByRole("dialog")).toContainText("You are on a time-out until");
});

test("two tabs agree on the unread badge as one of them reads and deletes", async ({
  page,
  player,
  context,
}) => {
  const other = await context.newPage();
  await enter(other, player, "/member/messageV2");
  for (const title of ["First", "Second", "Third"]) await player.message(title);
  await expect(page.getByTestId("unread-badge")).toHaveText("3");

  await other.locator("summary", { hasText: "Second" }).click();
  await expect(page.getByTestId("unread-badge")).toHaveText("2");
  await button(other, "Delete").click();
  await button(other, "Mark all as read").click();
  await expect(page.getByTestId("unread-badge")).toHaveCount(0);
  await expect(other.getByRole("main").locator("summary")).toHaveText([/^Third/, /^First/]);
});
