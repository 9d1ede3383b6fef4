import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, opensWindow, test } from "./fixtures";
import { violationsIn } from "./soundness";

const START = 1_000_00;
const RESULT = /You won|came back|No win/;
const pesos = (amount) => `₱${(amount / 100).toLocaleString("en", { minimumFractionDigits: 2 })}`;

test.use({
  viewport: { width: 960, height: 620 },
  contextOptions: { reducedMotion: "no-preference" },
});

const games = new Map();

/** Only opening a game shows its engine, so each is looked for once. */
async function gameWith(server, engine) {
  const list = await server.must(server.send("GET", "/wps/relay/GCSGAME_gameList?pageSize=999"));
  for (const { gameCode, nodeId } of list.games) {
    if (games.has(engine)) break;
    const { game } = await server.must(
      server.send("POST", "/sandbox/games/trial", { body: { gameCode } }),
    );
    if (game.rules.engine === engine) games.set(engine, { gameCode, nodeId });
  }
  if (!games.has(engine)) throw new Error(`The catalogue has no ${engine} game`);
  return games.get(engine);
}

async function launch(server, page, engine) {
  const member = await server.member({ balance: START });
  const { nodeId } = await gameWith(server, engine);
  await page.goto((await server.must(member.call("POST", "/wps/game/launchGame", { nodeId }))).url);
  return member;
}

async function play(page, name = "Play") {
  const [response] = await Promise.all([
    page.waitForResponse("**/games/play"),
    button(page, name).click(),
  ]);
  return (await response.json()).value;
}

test("the slot takes the stake at once, and pays only when its last reel has stopped", async ({
  page,
  server,
}) => {
  const member = await launch(server, page, "slot");
  const finishes = [];
  page.on("request", (request) => request.url().endsWith("/finish") && finishes.push(request));
  await page.addStyleTag({
    content: "[data-spinning] { animation-play-state: paused !important }",
  });

  const { round } = await play(page);
  const stop = (reel) =>
    page
      .locator("[data-spinning=true]")
      .nth(reel)
      .evaluate((strip) => strip.getAnimations()[0].finish());
  for (const reel of [0, 1, 2, 3]) await stop(reel);
  await expect(page.getByRole("status")).toHaveText("Round in progress…");
  expect([await member.balance(), finishes.length]).toEqual([START - round.stake, 0]);

  await stop(4);
  await expect(page.getByRole("status")).toContainText(RESULT);
  const lines = await page
    .getByRole("img", { name: /The reels show/ })
    .locator("polyline")
    .count();
  await expect(page.getByRole("status")).toContainText(`Paying lines: ${lines}`);
  await expect(page.getByRole("banner")).toContainText(pesos(START - round.stake + round.payout));
  expect(await member.balance()).toBe(START - round.stake + round.payout);
});

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("a round played by keyboard with one's own seed is verified without crypto.subtle", async ({
    page,
    context,
    server,
  }) => {
    await context.addInitScript(() => delete Crypto.prototype.subtle);
    await launch(server, page, "dice");
    await button(page, "Fairness").click();
    const hash = await page.getByText(/^[\da-f]{64}$/).innerText();
    await page.getByLabel("Your seed").fill("<b>โชคดี</b> 100%");
    await page.keyboard.press("Escape");
    await page.getByLabel("Stake").press("Enter");
    await expect(page.getByRole("status")).toContainText(RESULT);
    const [rolled] = /The roll was \d+/.exec(await page.getByRole("status").innerText());

    await button(page, "Fairness").click();
    const proof = await opensWindow(page.getByRole("link", { name: "Verify" }));
    await expect(proof.getByRole("status")).toContainText("Verified");
    expect(await proof.evaluate(() => crypto.subtle)).toBeUndefined();
    await expect(proof.getByText(rolled, { exact: true })).toBeVisible();
    await expect(proof.getByLabel("Hash shown before the round")).toHaveValue(hash);
    await expect(proof.getByLabel("Your seed")).toHaveValue("<b>โชคดี</b> 100%");

    await proof.getByLabel("Server seed").fill("0".repeat(64));
    await expect(proof.getByRole("status")).toHaveText("The server seed does not fit the hash.");
  });

  test("a round whose reply was lost is sent again, and charged once", async ({ page, server }) => {
    const member = await launch(server, page, "dice");
    await page.route("**/games/play", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await button(page, "Play").click();
    await expect(page.getByRole("alert")).toContainText("did not answer");

    const { round } = await play(page);
    await expect(page.getByRole("status")).toContainText(RESULT);
    expect([round.nonce, await member.balance()]).toEqual([0, START - round.stake + round.payout]);
  });

  for (const arrived of [true, false]) {
    test(`a changed bet is never swapped for an unanswered one that ${arrived ? "arrived" : "was lost"}`, async ({
      page,
      server,
    }) => {
      const member = await launch(server, page, "dice");
      await page.route(
        "**/games/play",
        (route) => (arrived ? route.fetch() : Promise.resolve()).then(() => route.abort()),
        { times: 1 },
      );
      await page.getByLabel("Stake", { exact: true }).fill("50");
      await button(page, "Play").click();
      await expect(page.getByRole("alert")).toContainText("did not answer");

      await page.getByLabel("Stake", { exact: true }).fill("20");
      const sent = page.waitForRequest("**/games/play");
      await button(page, "Play").click();
      expect((await sent).postDataJSON().stake).toBe(20_00);
      if (arrived) await expect(page.getByRole("alert")).toContainText("this bet was not placed");
      else await expect(page.getByRole("status")).toContainText(RESULT);
      const { content } = await member.get("/wps/v2/records/transactions");
      expect(content.map(({ amount }) => amount).filter((amount) => amount < 0)).toEqual([
        arrived ? -50_00 : -20_00,
      ]);
    });
  }

  for (const [engine, theme, language] of [
    ["slot", "light", "TH"],
    ["dice", "dark", "TY"],
    ["pick", "light", "EN"],
  ]) {
    test(`a free ${engine} trial plays, fits and is accessible: ${theme}, ${language}`, async ({
      page,
      server,
    }) => {
      const text = JSON.parse(
        readFileSync(`locales/${language.toLowerCase()}.json`, "utf8"),
      ).sandbox;
      await page.addInitScript(
        (preferences) => localStorage.setItem("riverboat:preferences", preferences),
        JSON.stringify({ theme, language }),
      );
      await page.goto(`/sandbox/try#${(await gameWith(server, engine)).gameCode}`);
      const { round } = await play(page, text.game.play);
      await expect(page.getByRole("status").locator("strong")).toBeVisible();
      await expect(page.getByRole("banner")).toContainText(text.game.trialLabel);
      await expect(page.getByRole("banner")).toContainText(
        pesos(10_000_00 - round.stake + round.payout),
      );

      expect(await violationsIn(page)).toEqual([]);
      for (const width of [960, 700]) {
        await page.setViewportSize({ width, height: 620 });
        const size = () => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ];
        expect(await page.evaluate(size)).toEqual([width, 620]);
      }
    });
  }
});
