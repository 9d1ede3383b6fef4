import { agentsOf, DAY_MS, flat } from "../support/agents";
import { customer, decide, HOUR_MS, PNG } from "../support/cashier";
import { button, expectLink, test } from "./fixtures";
import { confirm, field, openPage } from "./office";

const { expect } = test;

async function enter(page, member, path) {
  await page.goto(`${path}?token=${member.token}`);
  await expectLink(page, "live");
}

test("a part payment reads as one, and is disputed after it has counted as received", async ({
  page,
  server,
}) => {
  const member = await customer(server, { balance: 5_000_00 });
  const withdrawal = await server.must(member.withdraw(3_000_00));
  await decide(server, withdrawal, "approve");
  await decide(server, withdrawal, "pay", { amount: 1_000_00 });
  await decide(server, withdrawal, "reject", { reason: "Daily limit" });
  await enter(page, member, "/member/withdraw");
  const card = page.getByRole("article");
  await expect(card).toContainText("₱1,000.00 paid · ₱2,000.00 returned");
  await expect(card.getByRole("status")).toHaveText("Partly paid");

  await server.advance(2 * HOUR_MS);
  await expect(card.getByRole("status")).toHaveText("Partly received");
  await button(card, "Not received").click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "statement.png", mimeType: "image/png", buffer: PNG });
  await expect(page.getByRole("dialog").getByRole("img")).toBeVisible();
  await confirm(page, "Send the report");
  await expect(card.getByRole("status")).toHaveText("Disputed");
  await decide(server, withdrawal, "resolve", { outcome: "refunded" });
  await expect(card.getByRole("status")).toHaveText("Refunded");
});

test("the operator sees each payment of a deposit, and a locked member's withdrawal", async ({
  page,
  server,
}) => {
  const member = await customer(server, { balance: 500_00 });
  const { id: depositId } = await member.order(1_000_00);
  for (const [paymentId, amount] of [
    ["pay-1", 390_00],
    ["pay-1", 400_00],
    ["pay-2", 600_01],
  ])
    await server.hook("payments/sandbox", { depositId, paymentId, amount, status: "paid" });
  await server.must(member.withdraw(300_00));
  await server.must(server.ops("POST", `/ops/members/${member.id}/lock`, { reason: "Stolen?" }));

  await page.goto("/admin");
  await button(page, /demo/i).click();
  const row = page.getByRole("row", { name: member.username });
  await openPage(page, "Deposits to review");
  await button(row, "Credit").click();
  await expect(field(page, "Amount")).toHaveValue("1000.01");
  await expect(page.getByRole("dialog")).toContainText("₱400.00pay-1 · reported before as ₱390.00");
  await confirm(page, "Credit");

  await openPage(page, "Withdrawals");
  await expect(row).toContainText("LockedStolen?");
  await button(row, "Approve despite the lock").click();
  await expect(page.getByRole("alert")).toContainText("This account is locked: Stolen?");
  await confirm(page, "Approve despite the lock");
  await button(page.getByRole("main"), "Locked").click();
  await button(row, "Record payment despite the lock").click();
  await confirm(page, "Record payment despite the lock");
  await expect(row).toHaveCount(0);
});

test("statements show what a thin edge, salaries and a hedge took off", async ({
  page,
  server,
}) => {
  const { agent, player, sign, stake, nextPeriod } = agentsOf(server);
  const top = await agent(undefined, { balance: 5_000_00 });
  await server.settings({ maxSalaryRatePpm: 40_000 });
  await sign(null, top, "daily", flat(40_000));
  await sign(null, top, "dividend", flat(500_000), { period: "daily" });
  await server.settings({ maxSalaryRatePpm: 20_000 });
  await nextPeriod(DAY_MS);
  await server.advance(DAY_MS);
  await stake(await player(top), 5_000_00);
  await stake(top, 5_000_00, 9_500_00);
  await server.advance(DAY_MS);

  await enter(page, top, "/agentHome");
  await button(page, "My income").click();
  const dialog = page.getByRole("dialog");
  await button(page.getByRole("row", { name: "Daily salary" }), "View").click();
  await expect(dialog).toContainText("Not counted on thin-edged games− ₱1,435.59");
  await page.keyboard.press("Escape");
  await button(page.getByRole("row", { name: "Dividend" }), "View").click();
  await expect(dialog).toContainText(
    "Salaries that this play earned− ₱142.57Made up for by other rounds− ₱4,500.00",
  );
});
