import { expect } from "@playwright/test";
import { customer, PNG } from "../support/cashier";
import { operator, OPERATOR_PASSWORD } from "../support/operators";
import { button, link, test } from "./fixtures";
import { confirm, field, openPage, said } from "./office";
import { expectSound } from "./soundness";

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
  } finally {
    // Other specs share this server.
    await server.settings({ identityBefore: "never" });
    for (const { name } of [fiona, olga]) await must(ops("POST", `/ops/operators/${name}/disable`));
  }
});

for (const width of [1280, 360]) {
  test(`an idle lock hides an open form, keeps its typing, and sends it only when asked again, at ${width} px`, async ({
    server,
    page,
  }) => {
    const { token, name } = await operator(server, `idle${width}`);
    await page.setViewportSize({ width, height: 800 });
    await page.addInitScript(
      (own) => sessionStorage.setItem("riverboat:office:operator", own),
      token,
    );
    const locked = { success: false, errorCode: "operator_locked", message: "" };
    const lock = () =>
      page.route(/\/ops\/(?!session\/unlock)/, (route) =>
        route.fulfill({ status: 403, json: locked }),
      );
    async function unlock() {
      await field(page, "Password").fill(OPERATOR_PASSWORD);
      await page.unrouteAll();
      await button(page, "Unlock").click();
    }

    try {
      await lock();
      await page.goto("/admin#/operators");
      await unlock();
      await button(page, "Add an operator").click();
      const typed = field(page, "Name");
      await typed.fill(`typed${width}`);

      await lock();
      await typed.press("Enter");
      await expect(page.getByRole("dialog", { name: "Locked" })).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(typed).toBeHidden();
      expect(await page.locator("body").innerText()).not.toContain(name);
      await expectSound(page);

      await unlock();
      await expect(typed).toHaveValue(`typed${width}`);
      await expect(page.getByRole("alert")).toContainText("this was not done");
      await button(page.getByRole("dialog"), "Add an operator").click();
      await expect(page.getByRole("dialog", { name: "Setup link" })).toBeVisible();
    } finally {
      await server.must(server.ops("POST", `/ops/operators/${name}/disable`));
    }
  });
}
