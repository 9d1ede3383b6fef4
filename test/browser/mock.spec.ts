import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { agentsOf, flat } from "../support/agents";
import { apiAt } from "../support/api";
import { customer, decide } from "../support/cashier";
import { expectBalance, expectLink, test } from "./fixtures";
import { startProcess } from "./process";

/** Each page, and something that it shows only if it has the story. */
const PAGES = {
  "/member/messageV2": "Your withdrawal was rejected",
  "/member/depositRecord": "₱1,000.00",
  "/member/withdrawalRecord": "Partly paid",
  "/member/transactionHistory": "₱765.00",
  "/member/personalHistoryCopy": "₱80.00",
  "/member/personalProfit": "₱800.00",
  "/member/rewardCenter": "₱25.00",
  "/member/bonusDetails": "Claimed",
  "/agentHome/contracts": "1%",
  "/agentHome/agentRealTimeSalary": "₱10.00",
  "/agentHome/agentIncome": "₱1,000.00",
};

/** What the real server's database knows and its events do not say, by their reason or status. */
const DETAILS = {
  bet: { game: "Paddle Wheel" },
  win: { game: "Paddle Wheel" },
  bonus: { remark: "Gift" },
  rejected: { remark: "No" },
};

/** An agent's day on the real server. */
async function playStory(server) {
  const { must } = server;
  const agents = agentsOf(server);
  const agent = await customer(server, { type: 1 });
  const { seq } = await agent.snapshot();

  await must(server.pay(await agent.order(1000_00)));
  await must(server.pay(await agent.order(200_00), "failed"));
  const [paid, rejected] = [await must(agent.withdraw(300_00)), await must(agent.withdraw(100_00))];
  await must(decide(server, paid, "approve"));
  await must(decide(server, paid, "pay", { amount: 200_00 }));
  await must(decide(server, rejected, "reject", { reason: "No" }));
  await agents.stake(agent, 50_00, 80_00);
  const prize = { form: "cash", amount: 25_00 };
  const give = () =>
    must(server.ops("POST", "/ops/rewards", { memberId: agent.id, prize, wageringTimes: 0 }));
  await must(agent.post(`rewards/${(await give()).id}/claim`, {}));
  await give();
  await agents.sign(null, agent, "realtime", flat(10_000));
  await agents.nextPeriod();
  await agents.stake(await agents.player(agent), 1000_00);
  const { now } = await agents.nextPeriod();
  const events = (await agent.events(seq)).map(({ type, at, data }) => ({
    type,
    at,
    data: { ...data, ...DETAILS[data.reason ?? data.status] },
  }));
  return { agent, now, events };
}

/** What the page shows, but for its times of day, and the menus and offers that the demo's settings decide. */
async function shownAt(page, route) {
  await page.evaluate((to) => {
    if (location.pathname === to) return;
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, route);
  const text = await page.getByRole("main").evaluate((main) => {
    for (const menu of main.querySelectorAll("nav, select")) menu.style.display = "none";
    return main.innerText;
  });
  return text
    .replace(/\d+:\d\d(:\d\d)?/g, "0:00")
    .replace(/Cash back\n[^]*/, "")
    .trim();
}

test("the listening mock's pages show what the real server's do, and any runner can steer it", async ({
  page,
  browser,
  server,
}) => {
  const { agent, now, events } = await playStory(server);
  const file = test.info().outputPath("story.jsonl");
  const start = {
    scenario: 1,
    member: { username: agent.username, type: 1 },
    route: "/member/messageV2",
    startsAt: now,
  };
  writeFileSync(file, JSON.stringify([start, { at: 0, event: events }]));
  const mock = await startProcess({}, undefined, ["mock", file, "--port", "0"]);
  const { url, send } = apiAt(/http:\S+/.exec(mock.printed)[0]);
  const mocked = await browser.newPage();

  try {
    expect((await send("GET", "/mock")).value).toMatchObject({ atMs: null, ended: false });
    await mocked.goto(url);
    await page.goto(`/member/messageV2?token=${agent.token}`);
    await expectBalance(mocked, "₱765.00");
    for (const [route, text] of Object.entries(PAGES)) {
      await expect(async () => {
        const [real, shown] = [await shownAt(page, route), await shownAt(mocked, route)];
        expect(shown).toBe(real);
        expect(real).toContain(text);
      }).toPass({ timeout: 20_000 });
    }

    const control = (body) => send("POST", "/mock", { body });
    await control([
      { link: "down" },
      { event: { type: "deposit.credited", data: { amount: 1_00 } } },
    ]);
    await expectLink(mocked, "offline");
    expect(await control({ link: "sideways" })).toMatchObject({
      status: 400,
      message: expect.stringContaining("Use one of"),
    });
    await control({ link: "up" });
    await expectBalance(mocked, "₱766.00");

    // A login is sealed, which the mock must be able to open.
    await mocked.goto(`${url}/member`);
    await expectLink(mocked, "live");
    await control({ server: "revoke" });
    await mocked.getByLabel("Username").fill(agent.username);
    await mocked.getByLabel("Password", { exact: true }).fill("any password");
    await mocked.keyboard.press("Enter");
    await expectBalance(mocked, "₱766.00");
  } finally {
    await mocked.close();
    expect(await mock.stop()).toBe(0);
  }
});
