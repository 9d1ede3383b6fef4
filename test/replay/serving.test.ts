import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fastify from "fastify";
import { expect, it, onTestFinished } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/protocol/settings";
import { readConfig } from "../../src/server/config";
import { servePages } from "../../src/server/http/pages";

it.each([
  [{ MODE: "demo" }, true],
  [{ MODE: "production" }, false],
  [{ MODE: "production", SANDBOX: "providers" }, false],
  [{ MODE: "production", SANDBOX: "lab" }, true],
])("with %j, serving the lab is %s", async (env, isServed) => {
  const folder = mkdtempSync(join(tmpdir(), "riverboat-pages-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "replay"));
  writeFileSync(join(folder, "index.html"), "portal");
  writeFileSync(join(folder, "replay/index.html"), "lab");
  const app = fastify();
  await servePages(app, folder, {
    config: readConfig(env),
    installation: { settings: DEFAULT_SETTINGS },
  });

  for (const url of ["/replay", "/replay/", "/replay/index.html", "/%72eplay/index.html"])
    expect([url, (await app.inject(url)).body === "lab"]).toEqual([url, isServed]);
});
