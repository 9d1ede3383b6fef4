import { readFileSync } from "node:fs";
import { customer, decide, PAYMENT_PASSWORD } from "../support/cashier";
import { button, link, test } from "./fixtures";
import { confirm, field, openPage, said } from "./office";
import { expectFits, expectSound } from "./soundness";

const { expect } = test;
const textsIn = (language) => JSON.parse(readFileSync(`locales/office/${language}.json`, "utf8"));

async function enter(page, preferences = {}, language = "en") {
  await page.addInitScript(
    (saved) => localStorage.setItem("riverboat:office:preferences", saved),
    JSON.stringify(preferences),
  );
  await page.goto("/admin");
  await button(page, textsIn(language).entry.demo).click();
  await expect(page.getByRole("navigation").first()).toBeVisible();
}

const rowOf = (page, name) => page.getByRole("row", { name }).first();

async function act(page, name, action, values, submit = action) {
  await button(name ? rowOf(page, name) : page.getByRole("main"), action).click();
  await confirm(page, submit, values);
}

/** A member with something in every queue. */
async function busyMember(server) {
  const { must, ops } = server;
  const member = await customer(server, { balance: 2_000_00 });
  const missing = await must(member.withdraw(200_00));
  await decide(server, missing, "approve");
  await decide(server, missing, "pay");
  const [{ id: partId }] = (await member.withdrawal(missing)).parts;
  const proofIds = [(await must(member.upload())).id];
  await must(member.post(`withdrawals/${missing.id}/dispute`, { partId, proofIds }));
  await must(member.withdraw(300_00));
  await server.pay({ ...(await member.order(500_00)), amount: 450_00 });
  await must(member.post("agent/application", { plan: "Friends from work" }));
  const feedback = { questionType: "games", content: "More fishing games, please" };
  await must(member.call("PUT", "/wps/feedback", feedback));
  await must(member.post("chat/lines", { text: "Cheap coins here" }));

  const { content: promotions } = await must(ops("GET", "/ops/promotions"));
  const { id } = promotions.find(({ offer }) => offer.kind === "application");
  await must(member.post(`promotions/${id}/apply`, { comment: "My big win" }));
  const { list } = await member.get("/wps/relay/MCS2_getPointReward");
  const goods = list.find(({ stock }) => stock > 10);
  const points = { memberId: member.id, points: goods.points, reason: "Test" };
  await must(ops("POST", "/ops/point-adjustments", points));
  const order = { goodsId: goods.id, paymentPassword: PAYMENT_PASSWORD };
  await must(member.call("POST", "/wps/relay/passwordCheck/MCS2_redeemPointReward", order));
  return member;
}

test("an operator works off every queue, and looks after a member", async ({ server, page }) => {
  test.setTimeout(300_000);
  const member = await busyMember(server);
  const { username } = member;
  await enter(page);

  for (const [name, action, values] of [
    ["Withdrawals", "Approve"],
    ["Disputes", "Refund"],
    ["Deposits to review", "Credit"],
    ["Activity applications", "Approve"],
    ["Redemptions", "Reject", { Reason: "Out of stock" }],
    ["Affiliate applications", "Approve"],
    ["Feedback", "Answer", { Answer: "They are coming" }],
  ]) {
    await openPage(page, name);
    await act(page, username, action, values);
    await expect(rowOf(page, username)).toHaveCount(0);
  }
  await openPage(page, "Withdrawals", "To pay");
  await act(page, username, "Record payment", { Amount: "100" });
  await expect(rowOf(page, username)).toContainText("₱200.00 still to pay");
  await openPage(page, "Chat room");
  await act(page, username, "Remove");
  await act(page, username, "Mute", { Reason: "Advertising" });

  await openPage(page, "Members");
  await page.getByRole("searchbox").fill(username);
  await link(page, username).click();
  await act(page, "", "Unmute");
  await act(page, "", "Adjust balance", { Amount: "-50.25", Reason: "Correction" });
  await act(page, "", "Send a message", { Title: "Hello", Content: "From the office" });
  await act(page, "", "Give a reward", { Amount: "20" });
  expect(await member.balance()).toBe(2_000_00 - 300_00 + 450_00 - 50_25);

  await act(page, "", "Real-time salary", { Rate: "2" }, "Send offer");
  await button(page, "Daily salary").click();
  await field(page, "Rate").fill("1.5");
  await expect(page.getByRole("dialog")).toContainText(
    /up to 3\.5%.*at 3%, stakes count in proportion/,
  );
  await button(page.getByRole("dialog"), "Send offer").click();
  await expect(page.getByRole("dialog")).toContainText("salaries share one cap");
  await confirm(page, "Cancel");
  await act(page, "Real-time salary", "Withdraw offer");
  await button(page, "Account record").click();
  await expect(rowOf(page, "Correction")).toContainText("-₱50.25");

  await act(page, "", "Lock", { Reason: "Checks" });
  expect((await member.call("GET", "/wps/member/info")).status).toBe(401);
  await act(page, "", "Unlock");
});

test("every list's form saves its first row as it was, and what is written reaches open pages", async ({
  server,
  page,
  context,
}) => {
  test.setTimeout(300_000);
  const { must, ops } = server;
  const portal = await context.newPage();
  await portal.goto("/promotions");
  await enter(page);

  for (const [name, path] of [
    ["Catalogue", "games"],
    ["Banners", "announcements?kind=banner"],
    ["Announcements", "announcements?kind=notice"],
    ["Missions", "missions"],
    ["Goods", "goods"],
    ["Promotions", "promotions"],
  ]) {
    const before = await must(ops("GET", `/ops/${path}`));
    await openPage(page, name);
    await act(page, "Edit", "Edit", {}, "Save");
    expect(await must(ops("GET", `/ops/${path}`))).toEqual(before);
  }

  await expect(
    rowOf(page, "Double your deposit").getByRole("cell", { name: /^Deposit$/ }),
  ).toBeVisible();
  // A page's own form has Save at its foot.
  expect(await page.getByRole("log").evaluate((stack) => stack.offsetTop)).toBeLessThan(20);
  await button(page, "Add a promotion").click();
  const save = await button(page, "Save").boundingBox();
  const toastsEnd = await page
    .getByRole("log")
    .evaluate((stack) => stack.getBoundingClientRect().right);
  expect(toastsEnd).toBeLessThan(save.x);
  const wording = { Title: "Tuesday treat", Summary: "For new members", Content: "<p>Terms</p>" };
  await confirm(page, "Save", { ...wording, Amount: "25", "Days after registering": "3" });
  await expect(portal.getByText("Tuesday treat")).toBeVisible();
  await button(rowOf(page, "Tuesday treat"), "Edit").click();
  await field(page, "Shown in the portal").uncheck();
  await confirm(page, "Save");
  await expect(portal.getByText("Tuesday treat")).toHaveCount(0);

  await portal.goto("/help");
  await openPage(page, "Help");
  const article = {
    "Name in the address": "rules",
    Title: "House rules",
    Content: "<p>Be kind</p>",
  };
  await act(page, "", "Add an article", article, "Save");
  await expect(portal.getByText("House rules").first()).toBeVisible();
  await act(page, "House rules", "Remove");

  await openPage(page, "Settings", "Cashier");
  await field(page, "Smallest deposit").fill("60,000");
  await button(page, "Save").click();
  await expect(page.getByRole("alert").last()).toHaveText(
    "Smallest deposit: It must not be above the largest deposit.",
  );
  expect((await must(ops("GET", "/ops/settings"))).minDeposit).toBe(100_00);

  await openPage(page, "Operators");
  await button(page, "Add an operator").click();
  await field(page, "Name").fill("noi");
  await button(page.getByRole("dialog"), "Add an operator").click();
  await expect(page.getByRole("dialog", { name: "Setup link" })).toContainText("/admin/#/setup/");
  await said(page, "Done");
});

test("a banner is moved down its list and back, and the portal's order follows", async ({
  server,
  page,
}) => {
  async function firstTwo() {
    const { banners } = await server.must(
      server.send("GET", "/wps/relay/MCSFE_getListAnnouncements"),
    );
    return banners
      .filter(({ groupName }) => groupName === "w_home")
      .slice(0, 2)
      .map(({ title }) => title);
  }
  const [first, second] = await firstTwo();
  await enter(page);
  await openPage(page, "Banners");
  const atHome = page.getByRole("row", { name: "Home page" });
  for (const [direction, order] of [
    ["down", [second, first]],
    ["up", [first, second]],
  ]) {
    await button(atHome, `Move “${first}” ${direction}`).click();
    await expect(atHome).toContainText(order);
    await expect.poll(firstTwo).toEqual(order);
  }
});

for (const [theme, language, width] of [
  ["light", "th", 1280],
  ["dark", "ty", 768],
  ["dark", "th", 360],
]) {
  test(`every page of the back office is sound in ${language}, ${theme}, at ${width} px`, async ({
    server,
    page,
  }) => {
    test.setTimeout(420_000);
    await busyMember(server);
    await page.setViewportSize({ width, height: 900 });
    await enter(page, { theme, language: language.toUpperCase() }, language);
    const { pages, list } = textsIn(language);

    for (const [name, { title }] of Object.entries(pages)) {
      await page.goto(`/admin#/${name}`);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      const tabs = await page
        .getByRole("group", { name: list.show, exact: true })
        .getByRole("button")
        .all();
      for (const tab of [undefined, ...tabs.slice(1)]) {
        await tab?.click();
        await expect(page.getByRole("main").locator("[role=status] svg")).toHaveCount(0);
        await (tab || language !== "th" ? expectFits(page) : expectSound(page));
      }
    }
  });
}
