import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { startProcess } from "../browser/process";
import { apiAt } from "../support/api";
import { scratch } from "../support/daemons";
import { freePort } from "../support/machine";
import { lend, pack, run } from "../support/tarball";
import { expectTestersStory } from "./tester-story";

/** An install from git builds everything again, and so is tried only when asked for. */
const source = (folder) =>
  process.env.INSTALL_FROM_GIT ? `git+${pathToFileURL(".").href}` : pack(folder).tarball;

/** The manual's React example has types, and an app that takes only hooks gets no network code. */
async function expectUsableInAnApp(home) {
  lend(home, "react", "@types/react");
  const [, example] = /```tsx\n([^]*?)```/.exec(readFileSync("docs/guides/integrator.md", "utf8"));
  writeFileSync(join(home, "app.tsx"), `${example}\n// @ts-expect-error\nuseWallet().nothing;\n`);
  const options = "--noEmit --strict --skipLibCheck --jsx react-jsx --module preserve".split(" ");
  run(process.execPath, [resolve("node_modules/typescript/bin/tsc"), ...options, "app.tsx"], home);

  writeFileSync(join(home, "hook.js"), 'export { useWallet } from "riverboat/react";');
  const lib = { entry: "hook.js", formats: ["es"] };
  const [{ output }] = await build({
    root: home,
    configFile: false,
    logLevel: "silent",
    build: { lib, write: false, rolldownOptions: { external: /^react(\/|$)/ } },
  });
  expect(output[0].moduleIds.filter((id) => /axios|socket\.io|rxjs|zod/.test(id))).toEqual([]);
  expect(output[0].code).toContain("wallet");
}

it("installs outside the checkout, serves the portal, shows a deposit through the library, and serves a tester", async () => {
  const folder = scratch();
  const home = join(folder, "operator");
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  run(
    "npm",
    ["install", "--engine-strict", "--prefer-offline", "--no-audit", "--no-fund", source(folder)],
    home,
  );

  const PORT = String(await freePort());
  const bin = join(home, "node_modules/.bin/riverboat");
  const served = await startProcess({ PORT, DATA_DIR: join(home, "data") }, bin);
  onTestFinished(() => served.stop());
  const server = apiAt(`http://127.0.0.1:${PORT}`);

  const page = await fetch(`${server.url}/member`);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(page.headers.get("content-security-policy")).toContain("script-src 'self';");
  const [script] = /\/assets\/[\w-]+\.js/.exec(await page.text());
  const texts = new Set();
  for (const encoding of ["br", "gzip", "identity"]) {
    const asset = await fetch(server.url + script, { headers: { "accept-encoding": encoding } });
    expect(asset.headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect(Object.fromEntries(asset.headers)).toMatchObject({
      "cache-control": "public, max-age=31536000, immutable",
      "content-type": expect.stringContaining("javascript"),
      vary: "accept-encoding",
    });
    texts.add(await asset.text());
  }
  expect(texts.size).toBe(1);

  // The captcha's font and its renderer are files that a bundle could lose.
  expect((await server.send("GET", "/wps/captcha")).success).toBe(true);
  await server.settings({ botCheck: false });
  const member = await server.member();
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync("docs/guides/integrator.md", "utf8"));
  writeFileSync(join(home, "follow.mjs"), example);
  const following = spawn(process.execPath, ["follow.mjs", server.url, member.token], {
    cwd: home,
  });
  onTestFinished(() => void following.kill());
  let printed = "";
  following.stdout.on("data", (text) => (printed += text));
  await expect.poll(() => printed).toContain("Balance: 0\n");
  const { id, paymentUrl } = await member.order(250_00);
  expect((await fetch(paymentUrl)).status).toBe(200);
  await server.send("POST", `/sandbox/payments/${id}`, { body: { status: "paid" } });
  await expect.poll(() => printed).toContain("Notice: deposit.credited\n");
  await expect.poll(() => printed).toContain("Balance: 25000\n");
  // It ends only if `stop` leaves no socket or timer behind.
  following.kill("SIGINT");
  expect(await once(following, "exit")).toEqual([0, null]);

  await expectTestersStory(home, server);
  expect(await served.stop()).toBe(0);

  await expectUsableInAnApp(home);
  const check = "node_modules/riverboat/docs/deploy/example-provider.check.mjs";
  expect(String(run(process.execPath, [check], home))).toMatch(/^(ok .*\n){13}$/);
});
