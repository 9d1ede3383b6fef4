import { statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, it, vi } from "vitest";
import { freshDatabase } from "../support/server";

const synced = vi.hoisted(() => []);
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const fsyncSync = (descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino);
    fs.fsyncSync(descriptor);
  };
  return { ...fs, fsyncSync };
});

it("syncs the log before a commit returns, and the tables and folders at a checkpoint", async () => {
  const { DATA_DIR } = await freshDatabase();
  // A file that ran before this one in the worker may have loaded it with the true `fsyncSync`.
  vi.resetModules();
  const { openEmbedded } = await import("../../src/server/db/embedded");
  const { db, close } = await openEmbedded(DATA_DIR, false);
  const query = async (text) => (await sql.raw(text).execute(db)).rows[0];
  const inode = (path) => statSync(join(DATA_DIR, "pglite", path)).ino;
  async function syncedBy(statement) {
    synced.length = 0;
    await query(statement);
    return [...synced];
  }

  await query("create table notes (text text)");
  const atCommit = await syncedBy("insert into notes values ('kept')");
  const { log, table } = await query(
    "select pg_walfile_name(pg_current_wal_lsn()) as log, pg_relation_filepath('notes') as table",
  );
  const atRead = await syncedBy("select from notes");
  const atCheckpoint = await syncedBy("checkpoint");
  await close();

  expect([atCommit, atRead]).toEqual([[inode(`pg_wal/${log}`)], []]);
  expect(atCheckpoint).toEqual(
    expect.arrayContaining([table, "global/pg_control", "pg_xact"].map(inode)),
  );
});
