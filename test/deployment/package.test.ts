import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { startProcess } from "../browser/process";
import { apiAt } from "../support/api";
import { scratch } from "../support/daemons";
import { liveClient } from "../support/live-client";
import { freePort } from "../support/machine";
import { pack, run } from "../support/tarball";

/** An install from git builds everything again, and so is tried only when asked for. */
const source = (folder) =>
  process.env.INSTALL_FROM_GIT ? `git+${pathToFileURL(".").href}` : pack(folder).tarball;

it("installs outside the checkout, serves the portal, and shows a deposit live", async () => {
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
  const { link, wallet } = liveClient(server.url, member.token);
  await expect.poll(() => link.state.status).toBe("live");
  const { id, paymentUrl } = await member.order(250_00);
  expect((await fetch(paymentUrl)).status).toBe(200);
  await server.send("POST", `/sandbox/payments/${id}`, { body: { status: "paid" } });
  await expect.poll(() => wallet.state.balance).toBe(250_00);
  expect(await served.stop()).toBe(0);
});
