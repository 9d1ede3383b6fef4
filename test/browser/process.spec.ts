import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { expect } from "@playwright/test";
import { expectBalance, expectLink, pesos, test } from "./fixtures";
import { runCommand } from "./process";

test("after kill -9 under load, every acknowledged transfer is there and the page catches up", async ({
  page,
  player,
  server,
}) => {
  const [acknowledged, unanswered] = [[], []];
  async function credit() {
    for (let sent = 0; sent < 500; sent++) {
      const key = randomUUID();
      const reply = await player.adjust(1_00, key).catch(() => undefined);
      if (!reply) return unanswered.push(key);
      acknowledged.push({ key, reply });
      if (acknowledged.length === 150) void server.process.stop("SIGKILL");
    }
  }
  await Promise.all(Array.from({ length: 8 }, credit));
  await expectLink(page, "offline");
  await server.start();

  const survived = await player.balance();
  expect(survived).toBeGreaterThanOrEqual(100_00 + acknowledged.length * 1_00);
  for (const { key, reply } of acknowledged) expect(await player.adjust(1_00, key)).toEqual(reply);
  expect(await player.balance()).toBe(survived);

  // Sent again under their keys, those left unanswered count once, whether or not they had committed.
  for (const key of unanswered) await player.adjust(1_00, key);
  await expectBalance(page, pesos(100_00 + (acknowledged.length + unanswered.length) * 1_00));
  await expectLink(page, "live");
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

test("the command explains itself, and stops with one line when it cannot run", ({ server }) => {
  expect(runCommand(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/serve.*audit.*DATA_DIR/s),
  });

  for (const [args, env, cause] of [
    [["serve"], { PORT: "eighty" }, "PORT: must be a number"],
    [["serve"], server.env, "is already in use"],
    [["serve"], { ...server.env, PORT: "0" }, "is locked"],
    [["audit"], { DATA_DIR: join(server.env.DATA_DIR, "none") }, "holds no database"],
    [["launch"], {}, 'no command "launch"'],
  ]) {
    const { status, stderr } = runCommand(args, env);
    expect([status, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
  }
});

test("the audit command passes a sound ledger and fails a corrupted one", async ({ server }) => {
  async function shiftBalances(change) {
    const database = await PGlite.create(join(server.env.DATA_DIR, "pglite"));
    await database.query("update balances set amount = amount + $1", [change]);
    await database.close();
  }

  expect(await server.process.stop()).toBe(0);
  const sound = runCommand(["audit"], server.env);
  await shiftBalances(1);
  const corrupted = runCommand(["audit"], server.env);
  await shiftBalances(-1);
  await server.start();

  expect(sound).toMatchObject({ status: 0, stdout: "The ledger balances.\n" });
  expect(corrupted).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("but its entries add up to"),
  });
});
