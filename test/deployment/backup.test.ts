import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { runCommand, startProcess } from "../browser/process";
import { apiAt } from "../support/api";
import { PNG } from "../support/cashier";
import { contentsOf } from "../support/contents";
import { scratch } from "../support/daemons";
import { freePort } from "../support/machine";
import { postgresProgram, startPostgres } from "../support/postgres";

function riverboat(env, ...words) {
  const { status, stdout, stderr } = runCommand(words, env);
  expect([status, stderr]).toEqual([0, ""]);
  return stdout;
}

async function running(env, use) {
  const PORT = String(await freePort());
  const process = await startProcess({ ...env, PORT });
  return use(apiAt(`http://127.0.0.1:${PORT}`)).finally(() => process.stop());
}

const run = (name, ...args) => execFileSync(postgresProgram(name), args);

/** An empty database whose owner is no superuser, as on a managed service. */
function databaseOn(postgres, name) {
  run(
    "psql",
    postgres.url,
    "-c",
    `create user ${name}`,
    "-c",
    `create database ${name} owner ${name}`,
  );
  return { DATABASE_URL: `postgres://${name}@127.0.0.1:${postgres.port}/${name}` };
}

it("keeps every row from the embedded database to PostgreSQL, through pg_dump, and back", async () => {
  const folder = scratch();
  const embedded = { DATA_DIR: join(folder, "data") };
  const file = join(folder, "backup.gz");

  // The whole demo, with its week of history, and the values that a careless copy would change.
  const { token, snapshot } = await running(
    { ...embedded, DEMO_ACTIVITY: "on" },
    async (server) => {
      // A new demo's jobs have a week to catch up on, and share the one connection with every call.
      await server.advance(0);
      await server.settings({ botCheck: false, rateLimit: false });
      const member = await server.member({ balance: 999_999_999_999 });
      await member.message('สวัสดี "\\N" \u2028 🎲', "null\n\t\\u0000 {a,b}");
      const data = Buffer.concat([PNG, randomBytes(4_000_000)]);
      await server.must(member.call("POST", "/wps/v2/uploads", { data: data.toString("base64") }));
      expect(riverboat(embedded, "audit")).toBe("The ledger balances.\n");
      expect(riverboat(embedded, "backup", file)).toMatch(/^Wrote \d+ rows/);
      expect(runCommand(["restore", file], embedded).stderr).toContain("is locked");
      return { token: member.token, snapshot: await member.snapshot() };
    },
  );
  riverboat(embedded, "backup", file);
  const contents = await contentsOf(embedded);
  expect(contents.entries.length).toBeGreaterThan(1_000);

  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const moved = databaseOn(postgres, "moved");
  riverboat(moved, "restore", file);
  expect(await contentsOf(moved)).toEqual(contents);

  const copied = databaseOn(postgres, "copied");
  const dump = join(folder, "riverboat.dump");
  run("pg_dump", "--format=custom", "--file", dump, moved.DATABASE_URL);
  run("pg_restore", "--no-owner", "--single-transaction", "--dbname", copied.DATABASE_URL, dump);
  const said = riverboat(copied, "new-epoch");
  expect(await contentsOf(copied)).toEqual(contents);

  // Back again, over an embedded database that no longer opens.
  riverboat(copied, "backup", file);
  writeFileSync(join(embedded.DATA_DIR, "pglite/global/pg_control"), "broken");
  expect(riverboat(embedded, "restore", file)).toContain("pglite.replaced");
  expect(existsSync(join(embedded.DATA_DIR, "pglite.replaced/PG_VERSION"))).toBe(true);
  expect(await contentsOf(embedded)).toEqual(contents);

  await running(copied, async (server) => {
    const { epoch, wallet } = await server.must(
      server.send("GET", "/wps/v2/live/snapshot", { token }),
    );
    expect([said.includes(epoch), epoch === snapshot.epoch]).toEqual([true, false]);
    expect(wallet.balance).toBe(999_999_999_999);
    await (await (await server.member({ balance: 5_00 })).play()).round(1_00, 2_00);
    expect(await server.audit()).toEqual({ balanced: true, problems: [] });
  });
});
