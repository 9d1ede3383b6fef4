import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fastify from "fastify";
import { expect, it, onTestFinished } from "vitest";
import { servePages } from "../../src/server/http/pages";

it.each([
  ["demo", true],
  ["production", false],
])("in %s mode, serving the lab is %s", async (mode, isServed) => {
  const folder = mkdtempSync(join(tmpdir(), "riverboat-pages-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "replay"));
  writeFileSync(join(folder, "index.html"), "portal");
  writeFileSync(join(folder, "replay/index.html"), "lab");
  const app = fastify();
  await servePages(app, folder, { mode });

  for (const url of ["/replay", "/replay/", "/replay/index.html", "/%72eplay/index.html"])
    expect([url, (await app.inject(url)).body === "lab"]).toEqual([url, isServed]);
});
