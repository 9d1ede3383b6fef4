import { PAYMENT_PASSWORD } from "../support/cashier";
import { startHub88 } from "../support/stand-ins/hub88";
import { startXendit } from "../support/stand-ins/xendit";
import { button, expectBalance, expectLink, opensWindow, test as base, toasts } from "./fixtures";
import { confirm, field, openPage } from "./office";

const standIn = (start) => [
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async ({}, provide) => {
    const service = await start();
    await provide(service);
    await service.stop();
  },
  { scope: "worker" },
];

const test = base.extend({
  hub88: standIn(startHub88),
  xendit: standIn(startXendit),
  serverEnv: [
    ({ hub88, xendit }, provide) => provide({ ...hub88.env, ...xendit.env, LOG_LEVEL: "silent" }),
    { scope: "worker" },
  ],
});
const { expect } = test;

const turnTo = (page, name) =>
  button(page.getByRole("navigation", { name: "Member centre" }), new RegExp(`^${name}`)).click();

test("a player deposits through Xendit, plays at Hub88, and withdraws to a payout that is reversed", async ({
  page,
  context,
  server,
  hub88,
  xendit,
}, { annotations }) => {
  for (const service of [hub88, xendit]) {
    service.portal = server.url;
    annotations.push({ type: "expected problem", description: service.url });
  }
  await server.must(server.ops("POST", "/ops/providers/hub88/sync"));
  const member = await server.member({ paymentPassword: PAYMENT_PASSWORD });
  const account = {
    kind: "ewallet",
    provider: "GCash",
    number: "0917 123 4567",
    payeeName: "Ana Cruz",
  };
  await server.must(
    member.call("POST", "/wps/v2/payout-accounts", {
      ...account,
      paymentPassword: PAYMENT_PASSWORD,
    }),
  );
  const main = page.getByRole("main");

  await test.step("deposits, after being told once that Xendit is down", async () => {
    await page.goto(`/member/depositv2?token=${member.token}`);
    await expectLink(page, "live");
    await button(page, "GCash, Maya, QR Ph").click();
    await field(page, "Amount").fill("1,024.10");
    xendit.failNext(/sessions/, "down");
    await button(page, "Continue to payment").click();
    await expect(main).toContainText("The provider is not answering, and nothing was charged.");

    const checkout = await opensWindow(button(page, "Continue to payment"));
    await button(checkout, "Pay 1024.1 with GCash").click();
    await expect(main).toContainText("Deposit credited");
    await expectBalance(page, "₱1,024.10");
    await checkout.close();
  });

  await test.step("plays a round of two wins, and opens its replay", async () => {
    const [{ id }] = (await server.must(server.ops("GET", "/ops/games?search=tst_lantern")))
      .content;
    await page.goto(`/member/personalHistoryCopy?game=${id}`);
    await button(page.frameLocator("iframe"), "Spin").click();
    await expectBalance(page, "₱1,039.10");
    await button(page.getByRole("dialog"), /^Close/).click();
    await expect(page.getByRole("row", { name: "Lantern Reels" })).toContainText(
      "₱10.00₱25.00+₱15.00",
    );
    const replay = await opensWindow(button(page, "Replay"));
    await expect(replay.getByRole("heading")).toHaveText(`Round ${hub88.books[0].round}`);
    await replay.close();
  });

  await test.step("withdraws, and sees each step as it happens", async () => {
    await turnTo(page, "Withdraw$");
    await field(page, "Amount").fill("1000");
    await field(page, "Payment password").fill(PAYMENT_PASSWORD);
    await button(page, "Request the withdrawal").click();
    await expectBalance(page, "₱39.10");

    const office = await context.newPage();
    await office.goto("/admin");
    await button(office, /demo/i).click();
    await openPage(office, "Withdrawals");
    await button(office.getByRole("row", { name: member.username }), "Approve").click();
    await confirm(office, "Approve");

    const card = page.getByRole("article").first();
    await expect(card).toContainText("On its way to your account");
    await expect.poll(() => xendit.payouts).toMatchObject([{ amount: 1000 }]);
    await xendit.end(xendit.payouts[0], "SUCCEEDED");
    await expect(card.getByRole("status")).toHaveText("Paid");
    await xendit.end(xendit.payouts[0], "REVERSED");
    await expect(card).toContainText("Payment reversed and returned");
    await expect(toasts(page).filter({ hasText: "Payment reversed" })).toBeVisible();
    await expectBalance(page, "₱1,039.10");

    hub88.books[0].amount *= 2;
    await openPage(office, "Providers");
    await button(office, "Compare the last 24 hours").click();
    await expect(office.getByRole("region", { name: "hub88" })).toContainText(
      "Differences found: 1.",
    );
    await openPage(office, "Differences");
    await expect(office.getByRole("row", { name: member.username })).toContainText("₱10.00₱20.00");
    await button(office.getByRole("main"), "Resolve").click();
    await confirm(office, "Resolve", { "How you know": "Hub88 has corrected its list" });
    await expect(office.getByRole("main")).toContainText("Nothing here.");
  });
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});
