import { expect } from "@playwright/test";
import { PAYMENT_PASSWORD, PNG } from "../support/cashier";
import { cash, draftOf, earner, give, promote } from "../support/rewards";
import { button, expectBalance, expectLink, pesos, test, toasts } from "./fixtures";
import { expectSound } from "./soundness";

const sideMenu = (page) => page.getByRole("navigation", { name: "Side menu" });
const centreEntry = (page, name) =>
  page.getByRole("navigation", { name: "Member centre" }).getByRole("button", { name });

async function arrive(page, server, path, fields) {
  const member = await earner(server, fields);
  await page.goto(`${path}?token=${member.token}`);
  await expectLink(page, "live");
  return member;
}

async function openPromotion(page, title) {
  await page.getByRole("link", { name: title }).click();
  return page.getByRole("dialog", { name: title });
}

test("a deposit bonus is joined, claimed, wagered and given up", async ({ page, server }) => {
  const member = await arrive(page, server, "/promotions");
  const offers = sideMenu(page).getByRole("link", { name: /^Promotions/ });
  await expect(offers).toHaveText("Promotions6");

  await button(page.getByRole("group", { name: "Category" }), "Deposits").click();
  await expect(page.getByRole("link", { name: "Welcome aboard" })).toHaveCount(0);
  const dialog = await openPromotion(page, "Double your deposit");
  await expect(dialog).toContainText("It becomes cash once you have staked 5× its amount");
  await expect(dialog).toContainText("Live casino 20%");
  await button(dialog, "Join").click();
  await expect(dialog.getByRole("status")).toHaveText("Joined");
  await expect(page.getByTitle("Promotions")).toHaveText("Promotions5");

  await server.pay(await member.order(300_00));
  await expect(toasts(page).filter({ hasText: "A reward is waiting" })).toContainText("₱300.00");
  await expect(page.getByTitle("Bonus", { exact: true })).toHaveText("Bonus1");
  await expectBalance(page, "₱300.00");
  await expectSound(page);
  await button(dialog, "Claim").click();
  await expectBalance(page, "₱600.00");
  await expect(page.getByTitle("Bonus", { exact: true })).toHaveText("Bonus");

  await member.stake(100_00, 0);
  await expect(dialog).toContainText("₱100.00 / ₱1,500.00");
  await page.goBack();
  await expect(dialog).toHaveCount(0);

  await page.goto("/member/withdraw");
  await expect(page.getByText("Cash ₱200.00 · Bonus ₱300.00")).toBeVisible();
  await page.getByLabel("Amount", { exact: true }).fill("200");
  await page.getByLabel("Payment password").fill(PAYMENT_PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("You will lose ₱300.00 of bonus");
  await button(page.getByRole("dialog"), "Cancel").click();

  await centreEntry(page, "Reward centre").click();
  await button(page, "Give up").click();
  await expect(page.getByRole("dialog").getByRole("definition")).toHaveText(["₱300.00", "₱200.00"]);
  await button(page.getByRole("dialog"), "Give up").click();
  await expectBalance(page, "₱200.00");
  await centreEntry(page, "Bonus details").click();
  await expect(page.getByRole("row", { name: /Double your deposit/ })).toContainText(
    "Taken back: ₱300.00",
  );
});

test("a visitor reads the terms, and a member gives a detail and applies", async ({
  page,
  server,
}) => {
  await page.goto("/promotions");
  await button(await openPromotion(page, "Zalo bonus"), "Join").click();
  await expect(page.getByRole("dialog", { name: "Log in" })).toBeVisible();

  const member = await arrive(page, server, "/promotions");
  const zalo = await openPromotion(page, "Zalo bonus");
  await zalo.getByLabel("Zalo").fill("ana0917");
  await button(zalo, "Join").click();
  await expect(zalo).toContainText("Under review");
  const waiting = (await server.must(server.ops("GET", "/ops/activity-applications"))).content.at(
    -1,
  );
  await server.must(server.ops("POST", `/ops/activity-applications/${waiting.id}/approve`));
  await button(zalo, "Claim").click();
  await expectBalance(page, "₱131.00");
  await button(zalo, "Close").click();

  const story = await openPromotion(page, "Show us your best round");
  const file = (name, buffer) => ({ name, mimeType: "image/png", buffer });
  await story
    .locator("input[type=file]")
    .setInputFiles([file("round.png", PNG), file("notes.png", Buffer.from("not a picture"))]);
  await expect(story.getByRole("alert")).toContainText("notes.png");
  await story.getByLabel("Comment").fill("a".repeat(141));
  await button(story, "Apply").click();
  await expect(story.getByRole("alert").first()).toHaveText("At most 140 characters.");

  for (const [verb, status] of [
    ["reject", "Rejected"],
    ["approve", "Ready to claim"],
  ]) {
    await story.getByLabel("Comment").fill("<b>Three</b> wilds");
    await button(story, "Apply").click();
    await expect(story.getByRole("status")).toHaveText("Under review");
    const { content } = await server.must(server.ops("GET", "/ops/activity-applications"));
    const own = content.find(({ memberId }) => memberId === member.id);
    expect(own.uploadIds).toHaveLength(verb === "reject" ? 1 : 0);
    const path = `/ops/activity-applications/${own.id}/${verb}`;
    await server.must(server.ops("POST", path, { reason: "Too dark" }));
    await expect(story.getByRole("status")).toHaveText(status);
  }
});

/** The amount that a scene has come to rest on: the slice under a wheel's pointer, or its one text. */
function shownPrize(dialog) {
  const scene = dialog.querySelector("[data-playing]");
  const { left, top, width } = scene.getBoundingClientRect();
  const slice = document.elementFromPoint(left + width / 2, top + width / 5).closest("[data-won]");
  return (slice ?? scene).textContent;
}

test("each kind of ticket plays to its prize before the balance shows it", async ({
  page,
  server,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const member = await arrive(page, server, "/member/rewardCenter");
  let balance = 0;

  for (const [form, name, action] of [
    ["redEnvelope", "Red envelope", "Open the envelope"],
    ["prizeWheel", "Prize wheel", "Spin the wheel"],
    ["goldenEgg", "Golden egg", "Crack the egg"],
  ]) {
    await give(server, member, { form });
    await expect(centreEntry(page, "Reward centre")).toHaveText("Reward centre1");
    await button(page.getByRole("article", { name }), "Open").click();
    const dialog = page.getByRole("dialog", { name });
    const [{ odds }] = await member.waiting();
    await expect(dialog.getByRole("row")).toHaveCount(odds.length + 1);

    // The test holds the scene at its start, and so decides when it ends.
    const held = await page.addStyleTag({
      content: "[data-playing] * { animation-play-state: paused !important }",
    });
    await button(dialog, action).click();
    await expect(dialog.locator("[data-playing=true]")).toBeAttached();
    const [{ amount }] = await member.waiting();
    await expectSound(page);
    await expectBalance(page, pesos(balance));
    expect(await member.balance()).toBe(balance);

    await held.evaluate((style) => style.remove());
    await expect(dialog.getByRole("status")).toHaveText(`You won ${pesos(amount)}`);
    expect(await dialog.evaluate(shownPrize)).toBe(pesos(amount));
    await expectBalance(page, pesos((balance += amount)));
    await button(dialog, "Done").click();
    await expect(centreEntry(page, "Reward centre")).toHaveText("Reward centre");
  }
});

test("play raises the rank and earns a rebate, live", async ({ page, server }) => {
  const member = await arrive(page, server, "/member/vipBonus", { balance: 6_000_00 });
  await expect(page.getByRole("main")).toContainText("None yet");
  await member.stake(6_000_00, 5_000_00);
  await server.advance(1);
  await expect(button(page, /Account menu/)).toContainText("VIP 1");
  await expect(page.getByRole("main")).toContainText("₱6,000.00 / ₱25,000.00");
  await button(page.getByRole("article", { name: /Deckhand/ }), "Claim").click();
  await expectBalance(page, "₱5,003.00");

  await centreEntry(page, "Rebate").click();
  await button(page, "Claim the rebate").click();
  await expectBalance(page, "₱5,022.20");
  await button(page, "Claim the rebate").click();
  await expect(page.getByRole("alert")).toContainText("below the least");

  await centreEntry(page, "Reward centre").click();
  await expect(page.getByRole("region", { name: "Cash back" })).toContainText("₱10.78");
  await centreEntry(page, "Invite friends").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(
    `${server.url}/register?referralCode=${(await member.info()).referralCode}`,
  );
});

test("offers follow the operator, their module and an exclusion, live", async ({
  page,
  server,
}) => {
  const member = await arrive(page, server, "/promotions");
  const entries = sideMenu(page).getByText(/^(Promotions|VIP bonus|Invite friends)$/);
  await expect(entries).toHaveCount(3);
  await server.settings({ modules: { promotions: false, vip: false } });
  await expect(entries).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Welcome aboard" })).toHaveCount(0);
  await server.settings({ modules: { promotions: true, vip: true } });
  await expect(page.getByRole("link", { name: "Welcome aboard" })).toBeVisible();

  const offer = { kind: "application", prize: cash(1_00) };
  const id = await promote(server, offer);
  await expect(page.getByRole("link", { name: "In short" })).toBeVisible();
  await expect(page.getByTitle("Promotions")).toHaveText("Promotions7");
  await server.must(server.ops("PUT", `/ops/promotions/${id}`, draftOf(offer, { enabled: false })));
  await expect(page.getByTitle("Promotions")).toHaveText("Promotions6");

  await give(server, member, cash(5_00));
  await expect(button(sideMenu(page), /^Bonus/)).toHaveText("Bonus1");
  await member.exclude(1);
  await expect(page.getByRole("alert")).toContainText("You are on a time-out");
  await expect(page.getByRole("link", { name: "Welcome aboard" })).toHaveCount(0);
  await expect(
    sideMenu(page).getByText(/^(Promotions|Bonus|VIP bonus|Invite friends)$/),
  ).toHaveCount(0);
});
