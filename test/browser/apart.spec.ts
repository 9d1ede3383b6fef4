import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import { expect } from "@playwright/test";
import fastify from "fastify";
import { PASSWORD } from "../support/api";
import { button, expectBalance, expectLink, test } from "./fixtures";
import { runCommand } from "./process";

test("the client works from a static host of its own, against a server at another origin", async ({
  page,
  server,
}) => {
  const root = mkdtempSync(join(tmpdir(), "riverboat-client-"));
  expect(runCommand(["export-client", root, "api.example.com"]).stderr).toContain(
    "must be an origin",
  );
  expect(runCommand(["export-client", root, server.url]).status).toBe(0);

  const host = fastify({ forceCloseConnections: true });
  const misdirected = [];
  await host.register(fastifyStatic, { root });
  host.setNotFoundHandler(({ url, headers }, reply) => {
    if (headers["sec-fetch-dest"] !== "document") misdirected.push(url);
    return reply.sendFile("index.html");
  });
  const home = await host.listen({ host: "127.0.0.1", port: 0 });
  test.info().annotations.push({ type: "expected problem", description: home });
  await server.process.stop();
  await server.start({ CLIENT_ORIGINS: home });

  try {
    const member = await server.member({ balance: 100_00 });
    await page.goto(`${home}/login`);
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Username").fill(member.username);
    await dialog.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await dialog.getByRole("checkbox").check();
    await button(dialog, "Log in").click();
    await expectLink(page, "live");
    await member.adjust(50_00);
    await expectBalance(page, "₱150.00");
    const cookies = await page.context().cookies(server.url);
    expect(cookies.map(({ name }) => name)).toContain("riverboat_remember");

    const picture = page.getByRole("main").locator(`img[src^="${server.url}/"]`).first();
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

    await page.goto(`${home}/?game=1001`);
    await expect(button(page.frameLocator("iframe"), "Play")).toBeEnabled();

    await page.goto(`${home}/mirrors`);
    await expect(page.getByRole("main").getByText(/\d ms/)).toBeVisible();
    expect(misdirected).toEqual([]);
  } finally {
    await page.close();
    await host.close();
    rmSync(root, { recursive: true });
    await server.process.stop();
    await server.start();
  }
});
