import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import fastifyStatic from "@fastify/static";
import { expect } from "@playwright/test";
import fastify from "fastify";
import { PASSWORD } from "../support/api";
import { button, expectBalance, expectLink, opensWindow, test } from "./fixtures";
import { runCommand } from "./process";

const CLIENT = resolve("dist/client");

const tab = (page, name) => page.getByRole("tab", { name }).click();
const tally = (page) => page.getByTestId("replay-tally");
const seek = (page, ms) => page.getByRole("slider").fill(String(ms));

async function saved(trigger) {
  const [download] = await Promise.all([trigger.page().waitForEvent("download"), trigger.click()]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

test("a recorded deposit replays in the lab, from static files, and in the command", async ({
  page,
  browser,
  server,
}) => {
  const member = await server.member({ balance: 100_00 });
  await page.goto(`/sports?record=1&token=${member.token}`);
  await expectLink(page, "live");
  await button(page.getByRole("banner"), "Deposit").click();
  await page.getByLabel("Amount", { exact: true }).fill("500.50");
  const payment = await opensWindow(button(page, "Continue to payment"));
  await button(payment, "Pay now").click();
  await expectBalance(page, "₱600.50");
  await expect(page.getByTestId("unread-badge")).toHaveText("1");
  await payment.close();

  // The deposit's modal is still open, as it would be over a bug.
  const file = await saved(page.getByText("Save recording"));
  await expect(page.getByRole("dialog")).toBeVisible();
  const text = readFileSync(file, "utf8");
  for (const secret of [member.token, member.username, member.id, PASSWORD, "127.0.0.1"])
    expect(text).not.toContain(secret);
  await page.close();

  const { status, stdout } = runCommand(["replay", file, "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { failed: 0, state: { wallet: { balance: 600_50 }, badges: { messages: 1 } } },
  ]);

  const files = fastify({ forceCloseConnections: true });
  await files.register(fastifyStatic, { root: CLIENT, redirect: true });
  const origin = await files.listen({ host: "127.0.0.1", port: 0 });
  const lab = await browser.newPage();
  try {
    await lab.goto(`${origin}/replay`);
    await lab.getByLabel("Open a file").setInputFiles(file);
    await expect(lab.getByRole("banner")).toContainText("recording-");
    await button(lab, "Go to the end").click();
    await expect(tally(lab)).toHaveText("6 passed0 failed0 to come");
    const portal = lab.frameLocator("iframe");
    await expectBalance(portal, "₱600.50");
    await expect(portal.getByTestId("unread-badge")).toHaveText("1");
  } finally {
    await lab.close();
    await files.close();
  }
});

test("a tester steps, seeks back, breaks the stream by hand and saves it", async ({ page }) => {
  const reached = [];
  page.on("request", (request) => reached.push(request.url()));
  page.on("websocket", (socket) => reached.push(socket.url()));
  await page.addInitScript(() => sessionStorage.setItem("riverboat:token", "a real login"));
  const portal = page.frameLocator("iframe");

  await page.goto("/replay?scenario=offline-catch-up");
  await button(page, "Pause").click();
  await button(page, "Go to the end").click();
  await expectBalance(portal, "₱150.00");
  await expect(tally(page)).toHaveText("3 passed0 failed0 to come");
  await seek(page, 1_500);
  await expectBalance(portal, "₱100.00");
  await button(page, "Play the next line").click();
  await button(page, "Play the next line").click();
  await expect(page.getByTestId("replay-time")).toHaveText("00:02.5");
  await expectLink(portal, "offline");

  await seek(page, 21_000);
  await tab(page, "Break it");
  await button(page, "Drop").click();
  await button(page, "Inject").click();
  await expect(page.getByTestId("replay-time")).toHaveText("00:21.4");
  await expectBalance(portal, "₱150.00");
  await page.getByLabel("Data, as JSON").fill('{"amount": 1.5}');
  await button(page, "Inject").click();
  await expect(page.getByRole("alert")).toContainText("Amounts are in minor units");
  await page.getByLabel("Data, as JSON").fill('{"amount": 100}');
  await button(page, "Inject").click();
  await expectBalance(portal, "₱651.00");
  await portal.getByRole("link", { name: "Slots", exact: true }).first().click();
  await expect(button(page, "Save as scenario (+4)")).toBeVisible();

  await tab(page, "Checks");
  await button(page, "Expect what is shown now").click();
  const file = await saved(button(page, "Save as scenario (+5)"));
  expect(readFileSync(file, "utf8")).toContain('"to":"/rng"');
  expect(runCommand(["replay", file]).stdout).toContain("9 passed, 0 failed");

  await tab(page, "Traffic");
  await button(page, /#3 deposit.credited/).click();
  const explained = page.getByRole("listitem").filter({ hasText: "Store changes" });
  await expect(explained).toContainText(/Payload.*"amount": 100,/s);
  await button(page, /#3 deposit.credited/).click();
  await button(page, /#1 deposit.credited/).click();
  await expect(explained).toContainText("wallet.balance1000015000");
  await button(page, "Zoom the timeline in").click();
  await expect(page.getByRole("slider")).not.toHaveAttribute("min", "0");

  // The address holds the edited scenario and the moment.
  const moment = await page.getByTestId("replay-time").textContent();
  await button(page, "Copy link").click();
  await expect(button(page, /^Cop(ied|y it)/)).toBeVisible();
  await page.goto(page.url().replace("?", "?lang=th&"));
  await expect(page.getByTestId("replay-time")).toHaveText(moment);
  await expectBalance(portal, "₱651.00");

  await portal.locator("body").evaluate((body) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{"scenario":1}\n{"at":0,"nap":1}'], "bad.jsonl"));
    body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.getByRole("alert")).toContainText('บรรทัด 2: ไม่รู้จักคำสั่ง "nap"');
  await expectBalance(portal, "₱651.00");

  const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(reached.filter((url) => !/^(blob|data):|:\d+\/replay\b/.test(url))).toEqual([]);
  expect(await page.evaluate(() => sessionStorage.getItem("riverboat:token"))).toBe("a real login");
});

test("a link into an outage shows what the page had read, and no toast that is over", async ({
  page,
}) => {
  await page.goto("/replay?scenario=salary-hour&at=1800500");
  const portal = page.frameLocator("iframe");
  await expectLink(portal, "offline");
  await expect(portal.getByRole("cell", { name: "₱50,000.00" }).first()).toBeVisible();
  await expect(portal.getByText("added to your balance")).toHaveCount(0);
});

test("a player's download has no lab, and the recorder only when it is asked for", () => {
  const holding = (text) =>
    readdirSync(`${CLIENT}/assets`).filter((name) =>
      readFileSync(`${CLIENT}/assets/${name}`, "utf8").includes(text),
    );
  expect(holding("Scripted failure")).toEqual([]);
  expect(holding("Save recording")).toEqual([expect.stringMatching(/^start-recorder-/)]);
  expect(readFileSync(`${CLIENT}/index.html`, "utf8")).not.toContain("start-recorder");
});
