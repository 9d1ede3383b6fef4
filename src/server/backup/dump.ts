import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { sql } from "kysely";
import { version } from "../../../package.json";
import { appliedMigrations } from "../db/migrate";
import type { Db } from "../db/schema";
import { modeOf } from "../installation";
import { StartupError } from "../startup-error";
import { wrappedKeyOf } from "../vault/open-vault";
import { fixTextForms, listTables, readSequences, type StoredTable } from "./catalog";
import { FORMAT, type Header, sealLines, type TableStart } from "./format";

const ROWS_PER_FETCH = 2_000;
const FILES_PER_FETCH = 4;

async function* tableLines(trx: Db, { name, columns }: StoredTable): AsyncGenerator<string[]> {
  const start: TableStart = { table: name, columns: columns.map((column) => column.name) };
  yield [JSON.stringify(start)];

  const values = sql.join(start.columns.map((column) => sql`${sql.id(column)}::text`));
  const count = columns.some(({ type }) => type === "bytea") ? FILES_PER_FETCH : ROWS_PER_FETCH;
  await sql`declare dumped no scroll cursor for
    select to_json(array[${values}])::text as line from ${sql.id(name)}`.execute(trx);
  for (;;) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(count)} from dumped`.execute(trx);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line);
  }
  await sql`close dumped`.execute(trx);
}

async function* allLines(trx: Db): AsyncGenerator<string[]> {
  const mode = await modeOf(trx);
  if (!mode) throw new StartupError("The database holds nothing of Riverboat's.");
  await fixTextForms(trx);

  const header: Header = {
    riverboatBackup: FORMAT,
    release: version,
    createdAt: new Date().toISOString(),
    mode,
    dataKey: await wrappedKeyOf(trx),
    migrations: await appliedMigrations(trx),
    // Read after the snapshot was taken, so each is at or past every id in it.
    sequences: await readSequences(trx),
  };
  yield [JSON.stringify(header)];
  for (const table of await listTables(trx)) yield* tableLines(trx, table);
}

/** Writes the whole database, as of one moment, to a file that only its owner can read. */
export function dump(db: Db, file: string): Promise<void> {
  return db
    .transaction()
    .setIsolationLevel("repeatable read")
    .setAccessMode("read only")
    .execute((trx) =>
      pipeline(sealLines(allLines(trx)), createGzip(), createWriteStream(file, { mode: 0o600 })),
    );
}
