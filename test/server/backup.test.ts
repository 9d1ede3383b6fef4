import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { resetDemo, restore } from "../../src/server/backup/restore";
import { backUp, withDatabaseTasks } from "../../src/server/backup/database-tasks";
import { readConfig } from "../../src/server/config";
import { contentsOf } from "../support/contents";
import { scratch } from "../support/daemons";
import { freshDatabase, listen, serve, withServer } from "../support/server";

const server = withServer();

async function backupOf({ env }) {
  const file = join(scratch(), "backup.gz");
  await backUp(readConfig(env), file);
  return file;
}

/** A copy with its lines changed, under a checksum that fits them. */
function forged(file, change) {
  const lines = String(gunzipSync(readFileSync(file)))
    .split("\n")
    .slice(0, -2);
  const text = change(`${lines.join("\n")}\n`);
  const sha256 = createHash("sha256").update(text).digest("hex");
  return gzipSync(`${text}${JSON.stringify({ sha256 })}\n`);
}

it("backs up and audits a server under load, and restores one whole moment under a new epoch", async () => {
  const member = await server.member({ balance: 1_00 });
  const before = await member.snapshot();
  let isBusy = true;
  const busy = (async () => {
    for (let sent = 0; isBusy && sent < 2_000; sent++) await server.must(member.adjust(1_00));
  })();
  const file = await backupOf(server);
  const audited = await withDatabaseTasks(readConfig(server.env), (tasks) => tasks.audit());
  isBusy = false;
  await busy;
  expect([audited.balanced, statSync(file).mode & 0o777]).toEqual([true, 0o600]);

  const target = await serve(await freshDatabase());
  await target.member({ username: "replaced" });
  await target.stop();
  await restore(readConfig(target.env), file);
  const restored = await serve(target.env);
  onTestFinished(restored.stop);

  const client = listen(restored, { token: member.token, ...before });
  expect((await client.first("resync")).epoch).not.toBe(before.epoch);
  expect(await restored.query("select from members where username = 'replaced'")).toEqual([]);
  await restored.must(
    restored.ops("POST", "/ops/adjustments", { memberId: member.id, amount: 1, reason: "After" }),
  );
  expect(await restored.audit()).toEqual({ balanced: true, problems: [] });
  await expect(restored.query("delete from transfers")).rejects.toThrow("append-only");
  await expect(restored.query("delete from members")).rejects.toThrow("foreign key");
});

it("refuses a damaged, newer or foreign backup, and overwrites nothing", async () => {
  const file = await backupOf(server);
  const whole = readFileSync(file);
  const text = String(gunzipSync(whole));
  const flipped = Buffer.from(whole);
  flipped[whole.length >> 1] ^= 0xff;

  const target = await serve(await freshDatabase({ seeded: true }));
  await target.member({ balance: 7_00 });
  await target.stop();
  const before = await contentsOf(target.env);

  for (const [bytes, cause] of [
    ["", "is damaged"],
    ["PGDMP and so on", "is not a Riverboat backup"],
    [gzipSync('{"other":1}\n'), "is not a Riverboat backup"],
    [whole.subarray(0, -100), "is damaged"],
    [flipped, "is damaged"],
    [gzipSync(text.replace("demoplayer", "demoplayex")), "its checksum differs"],
    [gzipSync(text.replace(/.*\n$/, "")), "its end is missing"],
    [Buffer.concat([whole, whole]), "it goes on after its end"],
    [gzipSync('{"riverboatBackup":2}\n'), "a newer release"],
    [
      forged(file, (lines) => lines.replace('"migrations":[', '$&"9999-future",')),
      "a newer release",
    ],
    [
      forged(file, (lines) => lines.replace('"mode":"demo"', '"mode":"production"')),
      "was made for demo",
    ],
    [forged(file, (lines) => lines.replace(/^\[.*"demoplayer".*\n/m, "")), "foreign key"],
  ]) {
    writeFileSync(`${file}.bad`, bytes);
    await expect(restore(readConfig(target.env), `${file}.bad`)).rejects.toThrow(cause);
  }
  await expect(restore(readConfig(target.env), `${file}.none`)).rejects.toThrow("cannot be read");
  expect(await contentsOf(target.env)).toEqual(before);
});

it("restores a backup of format 1 from before later migrations", async () => {
  const env = { ...(await freshDatabase()), MODE: "production" };
  await restore(readConfig(env), "test/backups/format-1.gz");
  const restored = await serve(env);
  onTestFinished(restored.stop);

  const token = await restored.login("veteran");
  const get = (path) => restored.must(restored.send("GET", path, { token }));
  expect((await get("/wps/v2/wallets/balance")).balance).toBe(1_234_56);
  expect((await get("/wps/v2/messages")).content).toMatchObject([{ content: "สวัสดี" }]);
  expect((await get("/wps/system/status")).info.brand).toBe("Old brand");
  expect(await restored.audit()).toEqual({ balanced: true, problems: [] });
});

it("leaves no file behind when a backup fails", async () => {
  const folder = scratch();
  mkdirSync(join(folder, "taken"));
  for (const name of ["taken", "missing/file"])
    await expect(backUp(readConfig(server.env), join(folder, name))).rejects.toThrow(
      "cannot be written",
    );
  expect(readdirSync(folder)).toEqual(["taken"]);
});

it("has open sockets load afresh after a new epoch", async () => {
  const client = listen(server, { token: (await server.member()).token });
  await client.first("events");
  const epoch = await withDatabaseTasks(readConfig(server.env), (tasks) => tasks.newEpoch());
  await server.hub.sweep();
  expect(await client.first("resync")).toMatchObject({ epoch });
});

it("resets a demo, but neither production nor a database with another's table", async () => {
  let demo = await serve(await freshDatabase({ seeded: true }));
  await demo.member({ username: "passerby" });
  await demo.stop();
  await resetDemo(readConfig(demo.env));

  demo = await serve(demo.env);
  const found = await demo.query(
    "select username from members where username in ('passerby', 'demoplayer')",
  );
  await demo.query("create table notes (text text)");
  await demo.stop();
  expect(found).toEqual([{ username: "demoplayer" }]);
  await expect(resetDemo(readConfig(demo.env))).rejects.toThrow("has a table notes");

  const database = await freshDatabase();
  await (await serve({ ...database, MODE: "production" })).stop();
  await expect(resetDemo(readConfig(database))).rejects.toThrow("only a demo can be reset");
});
