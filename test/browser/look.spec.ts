import { expect } from "@playwright/test";
import { button, expectLink, opensWindow, test, toasts } from "./fixtures";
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

test("the floating buttons and toasts keep off the page, each other and a game's controls", async ({
  page,
  player,
}) => {
  const right = ({ x, width }) => x + width;
  const left = async (locator) => (await locator.boundingBox()).x;
  const floating = page.getByRole("complementary", { name: "Customer service" });

  for (const width of [768, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await player.adjust(1_00);
    for (const neighbour of [page.getByTestId("winner-board"), toasts(page).last()])
      expect(right(await neighbour.boundingBox())).toBeLessThanOrEqual(await left(floating));
  }

  await page.goto("/member/withdraw");
  const { y: withdrawalsTop } = await page.getByText("Your withdrawals").boundingBox();
  await expectLink(page, "live");
  await player.adjust(1_00);
  const { y, height } = await page.locator("[data-toast]").last().boundingBox();
  expect(y + height).toBeLessThan(withdrawalsTop);

  await page.goto("/sports?game=1001");
  const play = button(page.frameLocator("iframe"), "Play");
  await play.waitFor();
  await player.adjust(1_00);
  expect(right(await page.locator("[data-toast]").last().boundingBox())).toBeLessThan(
    await left(play),
  );
});

test("the profit table needs no scrolling at 768 px", async ({ page, server }) => {
  const text = await wear(page, ["dark", "TY", 768]);
  const member = await server.member({ balance: 5_000_00 });
  await (await member.play()).round(2_000_00, 3_500_00);
  await page.goto(`/member/personalProfit?token=${member.token}`);

  const frame = page.getByRole("group", { name: text.records.titles.profit });
  await expect(frame).toContainText("₱3,500.00");
  expect(await frame.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("a folded menu names an entry that shows a count", async ({ page, server }) => {
  const text = await wear(page, ["dark", "TY", 768]);
  await page.goto(`/?token=${(await server.member()).token}`);
  const entry = page.getByRole("navigation", { name: text.nav.menu }).getByRole("link").first();
  await expect(entry).toHaveAccessibleName(new RegExp(`^${text.promotions.title} \\d+$`));
});
