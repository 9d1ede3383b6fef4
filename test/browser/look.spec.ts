import { expect } from "@playwright/test";
import { button, opensWindow, test } from "./fixtures";
import { expectSound, LOOKS, wear } from "./soundness";

for (const look of LOOKS) {
  test(`the dialogs of a deposit are accessible and fit: ${look.join(", ")} px`, async ({
    page,
    server,
  }) => {
    const text = await wear(page, look);
    const member = await server.member({ balance: 1_000_00 });
    await (await member.play()).round(10_00, 90_00);

    await page.goto("/login");
    await button(page.getByRole("dialog"), text.login.submit).click();
    await expectSound(page);

    await page.goto(`/sports?token=${member.token}`);
    await button(page.getByRole("banner"), text.deposit.title).click();
    await button(page, "₱500.00").click();
    await expectSound(page);

    const payment = await opensWindow(button(page, text.deposit.submit));
    await button(payment, text.sandbox.payment.pay).waitFor();
    await expectSound(payment);
    await button(payment, text.sandbox.payment.pay).click();
    await button(page, text.common.done).click();

    for (const { title } of [text.notices, text.messages]) {
      await button(page.getByRole("banner"), new RegExp(`^${title}`)).click();
      await page.getByRole("dialog").getByRole("listitem").waitFor();
      await expectSound(page);
      await page.keyboard.press("Escape");
    }
  });
}

test("a modal is worked by keyboard, and gives the focus back", async ({ page, player }) => {
  await button(page.getByRole("banner"), "Deposit").focus();
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Amount", { exact: true })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page.getByRole("banner"), "Deposit")).toBeFocused();
  expect(await player.balance()).toBe(100_00);
});
