import { expect } from "@playwright/test";
import { registered } from "../support/accounts";
import { agentsOf, DAY_MS, flat } from "../support/agents";
import { button, expectBalance, expectLink, noticeHistory, test } from "./fixtures";

const accrued = (page) => page.getByTestId("salary-accrued");

async function enter(page, member, path) {
  await page.goto(`${path}?token=${member.token}`);
  await expectLink(page, "live");
}

test("an offer is accepted in another browser, and a bet becomes salary in both", async ({
  page,
  context,
  server,
}) => {
  const { agent, player, sign, stake, nextPeriod } = agentsOf(server);
  const top = await agent();
  const sub = await agent(top);
  const bettor = await player(sub);
  await sign(null, top, "realtime", flat(10_000));
  await nextPeriod();
  await stake(bettor, 500_00);
  await nextPeriod();

  const other = await context.browser().newPage({ baseURL: server.url });
  await enter(other, sub, "/agentHome");
  await enter(page, top, "/agentHome/contracts");
  await button(page, "Offer a contract").click();
  await page.getByLabel(sub.username).check();
  await page.getByLabel("Rate", { exact: true }).fill("1.5");
  await expect(page.getByRole("alert")).toHaveText(/above what you earn/);
  await page.getByLabel("Rate", { exact: true }).fill("0.6");
  await expect(page.getByRole("table", { name: /last period/ })).toContainText("₱3.00");
  await button(page, "Send offer").click();

  await expect(other.getByRole("dialog", { name: "Real-time salary" })).toContainText("0.6%");
  await button(other, "Accept").click();
  await expect(page.getByRole("row", { name: sub.username })).toContainText("Held");
  await nextPeriod();

  await button(page, "Real-time salary").click();
  await stake(bettor, 10_000_00);
  await expect(accrued(page)).toHaveText("₱40.00");
  await expect(accrued(other)).toHaveText("₱60.00");
  await expect(page.getByRole("region", { name: "Who is earning it" })).toContainText(
    bettor.username,
  );

  await button(page, /skip to settlement/).click();
  await expectBalance(page, "₱45.00");
  await expectBalance(other, "₱60.00");
  await expect(accrued(page)).toHaveText("₱0.00");
  await other.close();

  await test.step("what is missed offline is right afterwards, in one notice", async () => {
    await context.setOffline(true);
    await stake(bettor, 1_000_00);
    await nextPeriod();
    await stake(bettor, 2_000_00);
    await context.setOffline(false);
    await expectBalance(page, "₱49.00");
    await expect(accrued(page)).toHaveText("₱8.00");
    await expect((await noticeHistory(page)).first()).toContainText("2 payments₱44.00");
    await page.keyboard.press("Escape");
  });

  await button(page.getByRole("row", { name: "₱10,000.00" }), "View").click();
  await expect(page.getByRole("dialog")).toContainText(
    `Share of ${sub.username}− ₱60.00Paid₱40.00`,
  );
  await button(page, "The bets behind it").click();
  await expect(page.getByRole("table", { name: "The bets behind it" })).toContainText(
    bettor.username,
  );
});

test("an offer waits for the next login, and a lower rate is confirmed by name", async ({
  page,
  server,
}) => {
  const { agent, offer, sign } = agentsOf(server);
  const top = await agent();
  const sub = await agent(top);
  await sign(null, top, "daily", flat(10_000));
  await sign(top, sub, "daily", flat(8_000));
  await offer(null, top, "daily", flat(5_000));

  await page.goto("/agentHome/contracts");
  await expect(page).toHaveURL("/agent?next=contracts");
  await enter(page, top, "/agentHome/contracts");
  await button(page.getByRole("dialog"), "Accept").click();
  await expect(page.getByRole("dialog", { name: "These terms are lower" })).toContainText(
    sub.username,
  );
  await button(page, "Accept and end them").click();
  await expect(page.getByRole("table", { name: "Contracts" })).toContainText("Replaced");
  expect((await sub.get("/wps/v2/contracts")).content).toMatchObject([{ status: "terminated" }]);
});

test("an agent registers, finds, pays and promotes downlines from the overlay", async ({
  page,
  context,
  server,
}) => {
  const { agent, player, stake } = agentsOf(server);
  const top = await agent(undefined, { balance: 500_00, paymentPassword: "246810" });
  const member = await player(top, { balance: 0 });
  const sub = await agent(top);
  const deep = await player(sub);
  const other = await context.browser().newPage({ baseURL: server.url });
  await enter(other, member, "/member/affiliate");

  await enter(page, top, "/sports");
  await button(page, /Account menu/).click();
  await page.getByRole("menuitem", { name: "Agent centre" }).click();
  const feed = page.getByRole("region", { name: "Live activity" });
  await button(feed, "Pause").click();
  await stake(deep, 70_00);
  await expect(button(feed, "Resume (+1)")).toBeVisible();
  await expect(feed).not.toContainText("₱70.00");
  await button(feed, /Resume/).click();
  await expect(feed).toContainText("₱70.00");

  await button(page, "Register account").click();
  await page.getByLabel(/^Username/).fill("newrecruit");
  await page.getByLabel(/^Password/).fill("first password");
  await page.getByLabel(/^Confirm/).fill("first password");
  await page.keyboard.press("Enter");
  await expect(page.getByText("The account is ready")).toBeVisible();

  await button(page, "Downline management").click();
  await button(page, `Team of ${sub.username}: 1`).click();
  await stake(deep, 30_00);
  await expect(page.getByRole("row", { name: deep.username })).toContainText("₱100.00");

  const act = async (name) => {
    await button(page, `Actions for ${member.username}`).click();
    await page.getByRole("menuitem", { name }).click();
  };
  await act("Transfer to downline");
  await page.getByLabel("Amount", { exact: true }).fill("120");
  await page.getByLabel(/^Payment password/).fill("246810");
  await page.keyboard.press("Enter");
  await button(page, "Done").click();
  await expectBalance(other, "₱120.00");

  await act("Promote to agent");
  await button(page, "Promote to agent").click();
  await expect(page.getByRole("row", { name: member.username })).toContainText("Agent");
  await button(other.getByRole("main"), "Agent centre").click();
  await player(member);
  await expect(other.getByRole("region", { name: "Live activity" })).toContainText("joined");
  await other.close();
});

test("a campaign's funnel fills in live, and its pay is traced to the newcomer", async ({
  page,
  context,
  server,
}) => {
  const { agent, sign, stake, nextPeriod } = agentsOf(server);
  const top = await agent();
  await sign(null, top, "realtime", flat(10_000));
  await nextPeriod(DAY_MS);
  await enter(page, top, "/agentHome/agentReferral");
  await button(page, "Add a campaign").click();
  await page.getByLabel("Campaign", { exact: true }).fill("Jeepney flyer");
  await page.keyboard.press("Enter");
  const links = page.getByRole("dialog", { name: "Jeepney flyer" });
  const link = new URL(await links.getByRole("textbox").first().inputValue());
  await page.keyboard.press("Escape");
  const funnel = page.getByRole("row", { name: "Jeepney flyer" }).getByRole("cell");

  const visitor = await context.browser().newPage();
  await visitor.goto(link.href);
  await expect(funnel.nth(1)).toHaveText("1");
  await visitor.reload();
  await expectLink(visitor, "live");
  await visitor.close();

  const newcomer = await registered(server, Object.fromEntries(link.searchParams));
  await server.pay(await newcomer.order(500_00));
  await stake(newcomer, 400_00);
  await nextPeriod();
  await expect(funnel).toHaveText([/Jeepney/, "1", "1", "1", "₱400.00", "+₱4.00", ""]);

  await button(page, "Team overview").click();
  await expect(page.getByRole("region", { name: "Top branches today" })).toContainText(
    `${newcomer.username}₱4.00`,
  );
  await button(page, "See why").click();
  await expect(page.getByRole("row", { name: "Contract began" })).toContainText("+₱4.00");
});

test("a plain member accepts a contract, and ends it in the member centre", async ({
  page,
  server,
  player,
}) => {
  await agentsOf(server).offer(null, player, "hourly", flat(2_500));
  await button(page.getByRole("dialog"), "Accept").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto("/member/contracts");
  await expect(page.getByRole("region", { name: "Hourly salary" })).toContainText("0.25%");
  await button(page, "Terminate").click();
  await button(page.getByRole("dialog"), "Terminate").click();
  await expect(page.getByRole("table", { name: "Contracts" })).toContainText("Terminated");
});
