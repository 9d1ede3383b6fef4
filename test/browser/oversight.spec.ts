import { expect } from "@playwright/test";
import { customer, PNG } from "../support/cashier";
import { operator, OPERATOR_PASSWORD } from "../support/operators";
import { button, link, test } from "./fixtures";
import { confirm, field, openPage, said } from "./office";

test("support verifies a member, two operators approve the withdrawal, and the log tells it", async ({
  server,
  page,
  context,
}) => {
  const { must, ops } = server;
  const ana = await customer(server, { balance: 20_000_00 });
  await server.settings({ identityBefore: "withdrawal" });
  const [sam, fiona, olga] = [
    await operator(server, "sam", "support"),
    await operator(server, "fiona", "finance"),
    await operator(server, "olga"),
  ];
  const office = await context.newPage();
  const row = office.getByRole("row").filter({ hasText: ana.username });
  async function enterAs({ token }) {
    await office.goto("/admin");
    await office.evaluate((own) => sessionStorage.setItem("riverboat:office:operator", own), token);
    await office.reload();
  }

  try {
    await page.goto(`/member/withdraw?token=${ana.token}`);
    await button(page, "Verify my identity").click();
    for (const name of ["Your ID", "A selfie"]) {
      const part = page.getByRole("region", { name, exact: true });
      await part
        .locator("input[type=file]")
        .setInputFiles({ name: "me.png", mimeType: "image/png", buffer: PNG });
      await expect(part.getByRole("img", { name: "me.png" })).toBeVisible();
    }
    await page.locator("[name=birthday]").fill("1990-05-17");
    await page.locator("[name=idNumber]").fill("P123-4567");
    await button(page, "Send for checking").click();
    await expect(page.getByText("Being checked")).toBeVisible();

    await enterAs(sam);
    await openPage(office, "Identity checks");
    await expect(link(office, "Settings")).toHaveCount(0);
    await expect(row.getByRole("img", { name: "A selfie" })).toBeVisible();
    await button(row, "Approve").click();
    await confirm(office, "Approve");
    await expect(page.getByText("You are verified")).toBeVisible();

    await must(ana.withdraw(15_000_00));
    await enterAs(fiona);
    await openPage(office, "Withdrawals");
    await expect(row).toContainText("New payout account");
    await button(row, "Approve").click();
    await confirm(office, "Approve");
    await said(office, "waits for another operator");

    await enterAs(olga);
    await openPage(office, "Second approvals");
    await button(row, "Approve").click();
    await confirm(office, "Approve");
    await openPage(office, "Log");
    await office.getByRole("searchbox").fill(ana.username);
    const approved = row.filter({ hasText: "'s withdrawal of ₱15,000.00 approved" }).first();
    await expect(approved).toContainText(/olga.*Status: .+ → Approved/);

    const locked = { success: false, errorCode: "operator_locked", message: "" };
    await office.route("**/ops/games*", (route) => route.fulfill({ status: 403, json: locked }), {
      times: 1,
    });
    await link(office, "Catalogue").click();
    await field(office, "Password").fill(OPERATOR_PASSWORD);
    await button(office, "Unlock").click();
    await expect(office.getByRole("heading", { level: 1 })).toHaveText("Catalogue");
  } finally {
    // Other specs share this server.
    await server.settings({ identityBefore: "never" });
    for (const { name } of [fiona, olga]) await must(ops("POST", `/ops/operators/${name}/disable`));
  }
});
