import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect } from "vitest";
import { findChromium, THRIFTY } from "../support/machine";
import { blockOf, lend } from "../support/tarball";

const launchOptions = {
  executablePath: findChromium("chromium-headless-shell"),
  args: ["--disable-gpu"],
};

/** A member is paid 250.00 before an outage, and 100.00 during it. Returns what must stay private. */
async function capture(server, path) {
  const member = await server.member();
  const browser = await chromium.launch(launchOptions);
  try {
    const context = await browser.newContext({
      recordHar: { path },
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    const page = await context.newPage();
    const link = (state) =>
      page.locator(`[data-testid=link-status][data-state=${state}]`).waitFor();
    const balance = (text) => page.getByTestId("balance").filter({ hasText: text }).waitFor();

    await page.goto(`${server.url}/member/messageV2?token=${member.token}`);
    await link("live");
    await member.message("Dear Maria");
    await server.pay(await member.order(250_00));
    await balance("₱250.00");
    await context.setOffline(true);
    // Chromium holds an open socket's frames back, so only the next attempt shows that it was given up.
    await page.waitForEvent("websocket");
    await link("offline");
    await server.pay(await member.order(100_00));
    await context.setOffline(false);
    await balance("₱350.00");
    await link("live");
    await context.close();
  } finally {
    await browser.close();
  }
  return [member.token, member.username, member.id, "Maria", "127.0.0.1"];
}

/** Takes the version check out of the installed client's streams. Returns the way back. */
function plantBug(home) {
  const folder = join(home, "node_modules/riverboat/dist/cli");
  const sound = "next.version <= newest.version";
  const [[path, code]] = fs
    .readdirSync(folder)
    .filter((name) => name.endsWith(".js"))
    .map((name) => [join(folder, name), fs.readFileSync(join(folder, name), "utf8")])
    .filter(([, text]) => text.includes(sound));
  fs.writeFileSync(path, code.replace(sound, "false"));
  return () => fs.writeFileSync(path, code);
}

/** The tester's manual, from a customer's capture to the smallest failing test, where `home` has the package. */
export async function expectTestersStory(home, server) {
  const write = (name, text) => fs.writeFileSync(join(home, name), text);
  // Nothing of this run's own Vitest reaches them.
  const node = (...args) =>
    spawnSync(process.execPath, [...THRIFTY, ...args], {
      cwd: home,
      encoding: "utf8",
      env: { PATH: process.env.PATH },
    });
  const riverboat = (...args) => node("node_modules/.bin/riverboat", ...args);
  const expectExit = (code, { status, stdout, stderr }) =>
    expect(status, stdout + stderr).toBe(code);

  const secrets = await capture(server, join(home, "capture.har"));
  expectExit(0, riverboat("import", "capture.har", "--out", "capture.jsonl"));
  const imported = fs.readFileSync(join(home, "capture.jsonl"), "utf8");
  for (const secret of secrets) expect(imported).not.toContain(secret);
  expect(imported).toMatch(/deposit\.credited[^]*"link":"(socket-)?down"[^]*deposit\.credited/);

  const { at } = JSON.parse(imported.trim().split("\n").at(-1));
  write(
    "capture.jsonl",
    imported + JSON.stringify({ at, see: { testId: "balance", text: "₱350.00" } }),
  );
  write("plain.test.mjs", blockOf("mjs"));
  expectExit(0, node("plain.test.mjs"));

  lend(home, "@playwright/test");
  write("portal.spec.js", blockOf("js"));
  const settings = {
    testMatch: "*.spec.js",
    timeout: 300_000,
    use: { launchOptions, reducedMotion: "reduce" },
  };
  write("playwright.config.mjs", `export default ${JSON.stringify(settings)};`);
  const played = node("node_modules/@playwright/test/cli.js", "test");
  expect(played.stdout + played.stderr).toContain("2 passed");

  const mend = plantBug(home);
  // No two captures have the same timing, and in some only one seed in ten finds the bug.
  const hunted = riverboat("replay", "capture.jsonl", "--faults", "1..200", "--save", "failures");
  expectExit(1, hunted);
  expect(hunted.stdout).toMatch(
    /Under faults, \d+ of 200 seeds hold[^]*Shrunk to ([2-9]|10) lines/,
  );
  expectExit(1, riverboat("replay", "failures"));
  mend();
  expectExit(0, riverboat("replay", "failures"));

  // Nothing above needed React to be installed.
  lend(home, "vitest", "react", "react-dom", "@testing-library/react", "@testing-library/dom");
  write("first.jsonl", blockOf("jsonl").replace("20000", "15000"));
  write("portal.test.ts", blockOf("ts"));
  const vitest = node(
    "node_modules/vitest/vitest.mjs",
    "run",
    "portal.test",
    "--testTimeout=200000",
  );
  expect(vitest.stdout + vitest.stderr).toMatch(/Tests.*2 passed/);

  const types = (name) =>
    fs.readFileSync(join(home, `node_modules/riverboat/dist/types/${name}.d.ts`), "utf8");
  expect(types("testing") + types("playwright")).toMatch(
    /declare const renderPortal[^]*interface Riverboat /,
  );
}
