import { expect } from "@playwright/test";
import { customer, decide } from "../support/cashier";
import { button, expectLink, test } from "./fixtures";
import { confirm, field, openPage } from "./office";

async function enterOffice(page) {
  await page.goto("/admin");
  await button(page, /demo operator/).click();
}

test("a second part payment after a lost reply is recorded, and a retry is not", async ({
  page,
  server,
}) => {
  const member = await customer(server, { balance: 3_000_00 });
  const order = await server.must(member.withdraw(3_000_00));
  await decide(server, order, "approve");
  const paid = async () => (await member.withdrawal(order)).parts.map(({ amount }) => amount);
  await enterOffice(page);
  await openPage(page, "Withdrawals", "To pay");
  const dialog = page.getByRole("dialog");
  const open = () =>
    button(page.getByRole("row", { name: member.username }), "Record payment").click();

  async function payUnanswered() {
    await page.route("**/pay", (route) => route.fetch().then(() => route.abort()), { times: 3 });
    await field(dialog, "Amount").fill("500");
    await button(dialog, "Record payment").click();
    await expect(dialog.getByText(/this may have gone through/)).toBeVisible();
  }

  await open();
  await payUnanswered();
  await button(dialog, "Cancel").click();
  await open();
  await expect(dialog.getByRole("alert")).toContainText("Your earlier attempt did go through");
  await payUnanswered();
  await confirm(page, "Record payment");
  expect(await paid()).toEqual([500_00, 500_00]);
});

test("an excluded person's second account waits until an operator finds it to be someone else", async ({
  page,
  context,
  server,
}) => {
  const [first, second] = [await customer(server), await customer(server)];
  await server.must(second.post("payout-accounts", first.bank));
  await server.must(first.post("exclusions", { days: 180 }));
  await page.goto(`/?token=${second.token}`);
  await expectLink(page, "live");
  await button(page.getByRole("banner"), "Deposit").click();
  await expect(page.getByRole("alert")).toContainText("Our staff must check your account");

  const office = await context.newPage();
  await enterOffice(office);
  await openPage(office, "Exclusion matches");
  const row = office.getByRole("row", { name: second.username });
  await expect(row).toContainText(new RegExp(`${first.username}.*Payout account`));
  await button(row, "Someone else").click();
  await confirm(office, "Someone else", { "How you know": "Saw both passports" });
  await expect(row).toHaveCount(0);
  await expect(button(page, "Continue to payment")).toBeVisible();
});
