import { expect } from "@playwright/test";
import { customer } from "../support/cashier";
import { cash, earner, give } from "../support/rewards";
import { button, expectLink, test } from "./fixtures";

const MINUTE_MS = 60_000;
/** Shorter than the silence after which a socket counts as dead. */
const STEP_MS = 5_000;
const rowsOf = (page) => page.getByRole("table").locator("tbody tr");
const turnTo = (page, name) =>
  button(page.getByRole("navigation", { name: "Member centre" }), name).click();

async function enter(page, { token }, path) {
  await page.goto(`${path}?token=${token}`);
  await expectLink(page, "live");
}

async function enterOffice(page, name) {
  await page.goto(`/admin/#/${name}`);
  await button(page, "Enter as the demo operator").click();
  await expect(page.getByRole("navigation", { name: "Back office" })).toBeVisible();
  await expectLink(page, "live");
}

/**
 * Lets minutes pass on the page's clock, and gives how often each call was made meanwhile. The
 * server's heartbeats keep real time, so its last one is repeated at each step.
 */
async function watchIdle(page) {
  let beat;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      socket.send(frame);
      // A ping keeps Socket.IO content, and a repeated batch the portal.
      if (String(frame).startsWith('42["events"'))
        beat = () => [frame, "2"].forEach((sent) => socket.send(sent));
    });
  });
  await page.clock.install();

  const counts = {};
  const unanswered = new Set();
  let counting = false;
  page.on("request", (request) => {
    if (!/\/(wps|ops|lgw)\//.test(request.url())) return;
    unanswered.add(request);
    const call = request.url().replace(/^.*?\/\/[^/]+/, "");
    if (counting) counts[call] = (counts[call] ?? 0) + 1;
  });
  for (const end of ["requestfinished", "requestfailed"])
    page.on(end, (request) => unanswered.delete(request));

  async function pass(durationMs) {
    for (let passedMs = 0; passedMs < durationMs; passedMs += STEP_MS) {
      beat();
      await page.clock.runFor(STEP_MS);
      await expect.poll(() => unanswered.size, { intervals: [20] }).toBe(0);
    }
  }
  return async (minutes) => {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + STEP_MS);
    await pass(2 * STEP_MS);
    counting = true;
    await pass(minutes * MINUTE_MS);
    await expectLink(page, "live");
    return counts;
  };
}

const IDLE_PAGES = {
  "the member centre": {
    shows: "/wps/v2/rewards",
    async open(page, server) {
      const member = await earner(server);
      await member.claim(await give(server, member, cash(10_00), { wageringTimes: 2 }));
      await enter(page, member, "/member/rewardCenter");
      await expect(button(page, "Give up")).toBeVisible();
    },
  },
  "the agent centre": {
    shows: "/wps/v2/team/",
    async open(page, server) {
      const agent = await server.member({ type: 1 });
      await server.member({ uplineId: agent.id, balance: 1_00 });
      await enter(page, agent, "/agentHome/agentTeamTransactions");
      await expect(rowsOf(page)).toHaveCount(1);
    },
  },
  "the office": {
    shows: "/ops/withdrawals",
    async open(page) {
      await enterOffice(page, "withdrawals");
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    },
  },
};

for (const [name, { shows, open }] of Object.entries(IDLE_PAGES)) {
  test(`${name}, left idle, makes each call once a minute at most`, async ({ page, server }) => {
    const idle = await watchIdle(page);
    await open(page, server);
    const counts = Object.entries(await idle(2));
    console.log(
      `${name}: ${counts.reduce((sum, [, times]) => sum + times, 0)} requests in 2 idle minutes`,
    );
    expect(counts.filter(([, times]) => times > 2)).toEqual([]);
    expect(counts.filter(([call]) => call.startsWith(shows)).map(([, times]) => times)).toContain(
      2,
    );
  });
}

/** Every poll runs on a timer of a second or more, which this page never gets. */
const blockPolling = (page) =>
  page.addInitScript(() => {
    for (const name of ["setInterval", "setTimeout"]) {
      const start = window[name];
      window[name] = (run, delayMs, ...rest) =>
        start(delayMs >= 1_000 ? () => undefined : run, delayMs, ...rest);
    }
  });

test("with polling blocked, a lost round, wagering and a new withdrawal still arrive", async ({
  page,
  context,
  server,
}) => {
  const member = await earner(server, { balance: 200_00 });
  await member.claim(await give(server, member, cash(10_00), { wageringTimes: 2 }));
  const { vendor } = await member.play();
  const [rewards, office] = [await context.newPage(), await context.newPage()];
  for (const tab of [page, rewards, office]) await blockPolling(tab);
  await enter(page, member, "/member/personalHistoryCopy");
  await enter(rewards, member, "/member/rewardCenter");
  await enterOffice(office, "withdrawals");

  await server.must(vendor("bet", "lost", { amount: 5_00 }));
  await expect(rowsOf(page)).toContainText(["In play"]);
  const wagered = rewards.getByText(/\/ ₱20\.00/);
  await expect(wagered).toContainText("₱0.00");

  await server.must(vendor("win", "lost", { amount: 0 }));
  await expect(rowsOf(page)).toContainText(["Lost"]);
  await expect(wagered).toContainText("₱5.00");

  await server.must(member.withdraw(100_00));
  await expect(rowsOf(office).filter({ hasText: member.username })).toContainText("₱100.00");
  await expect(office).toHaveTitle(/^\(\d+\)/);
});

test("a deposit and a login from elsewhere arrive, and a record that was open shows before it reloads", async ({
  page,
  server,
}) => {
  const member = await customer(server);
  await blockPolling(page);
  await enter(page, member, "/member/depositRecord");
  await member.order(123_00);
  await expect(rowsOf(page)).toContainText(["₱123.00"]);

  await turnTo(page, "My account");
  const signOuts = button(page, "Sign out there");
  await expect(page.getByText("This device")).toBeVisible();
  await server.login(member.username);
  await expect(signOuts).toHaveCount(1);

  await page.route("**/records/deposits*", () => undefined);
  const reload = page.waitForRequest("**/records/deposits*");
  await turnTo(page, "Deposit record");
  await reload;
  await expect(rowsOf(page)).toContainText(["₱123.00"]);
});

test("a game that is closed in mid-round shows that its result is pending, until it comes", async ({
  page,
  server,
}) => {
  const member = await server.member({ balance: 100_00 });
  const { vendor } = await member.play();
  await page.goto(`/?game=1001&token=${member.token}`);
  await expect(page.locator("iframe")).toBeVisible();
  await server.must(vendor("bet", "open", { amount: 7_00 }));
  await button(page.getByRole("dialog"), "Close").click();

  const pending = page.getByRole("status").filter({ hasText: "Result pending" });
  await expect(pending).toContainText("₱7.00");
  await server.must(vendor("win", "open", { amount: 0 }));
  await expect(pending).toHaveCount(0);
});
