import { sql } from "kysely";
import { applyMigrations, lockSchema } from "../db/migrate";
import type { Db } from "../db/schema";
import { changeEpoch } from "../installation";
import { StartupError } from "../startup-error";
import {
  dropEverything,
  fixTextForms,
  listTables,
  type StoredTable,
  withoutGuards,
} from "./catalog";
import { type Header, readBackup, type TableStart } from "./format";

const BATCH_CHARACTERS = 1_000_000;

type Insert = (rows: readonly string[]) => Promise<unknown>;

/** Names and types reach the SQL only if the database has them itself. */
function inserter(trx: Db, table: StoredTable, { columns }: TableStart): Insert {
  const values = columns.map((name, index) => {
    const column = table.columns.find((stored) => stored.name === name);
    if (!column)
      throw new StartupError(
        `The backup has a column ${table.name}.${name} that is not Riverboat's.`,
      );
    return sql`(r ->> ${sql.lit(index)})::${sql.raw(column.type)}`;
  });
  return (rows) =>
    sql`insert into ${sql.id(table.name)} (${sql.join(columns.map((name) => sql.id(name)))})
      overriding system value
      select ${sql.join(values)} from jsonb_array_elements(${`[${rows.join()}]`}::text::jsonb) r`.execute(
      trx,
    );
}

/** Returns the names of the backup's tables that no migration made, whose rows it passed over. */
async function loadRows(trx: Db, file: string): Promise<string[]> {
  const tables = await listTables(trx);
  // A migration may have put rows in.
  await sql`truncate ${sql.join(tables.map(({ name }) => sql.id(name)))}`.execute(trx);

  const skipped: string[] = [];
  let insert: Insert | undefined;
  let batch: string[] = [];
  let characters = 0;
  async function flush(): Promise<void> {
    if (batch.length > 0) await insert?.(batch);
    [batch, characters] = [[], 0];
  }

  for await (const part of readBackup(file)) {
    if ("table" in part) {
      await flush();
      const table = tables.find(({ name }) => name === part.table);
      insert = table && inserter(trx, table, part);
      if (!table) skipped.push(part.table);
    } else if ("row" in part) {
      batch.push(part.row);
      if ((characters += part.row.length) > BATCH_CHARACTERS) await flush();
    }
  }
  await flush();
  return skipped;
}

/** Empties the database and has `build` make it anew. It fails if that would lose another's table. */
export async function rebuild(trx: Db, build: () => Promise<void>): Promise<void> {
  await lockSchema(trx);
  const before = await listTables(trx);
  await dropEverything(trx);
  await build();

  const after = (await listTables(trx)).map(({ name }) => name);
  const foreign = before.find(({ name }) => !after.includes(name));
  if (foreign) {
    throw new StartupError(
      `The database has a table ${foreign.name} that this release does not know. Use an empty database.`,
    );
  }
}

/**
 * Replaces all that the database holds, all or nothing. The rows go into the tables of the release
 * that wrote them, and later migrations then run on them as they would have in an upgrade.
 */
export async function load(db: Db, file: string, header: Header): Promise<{ skipped: string[] }> {
  let skipped: string[] = [];
  await db.transaction().execute((trx) =>
    rebuild(trx, async () => {
      await applyMigrations(trx, header.migrations);
      await fixTextForms(trx);
      await withoutGuards(trx, async () => {
        skipped = await loadRows(trx, file);
      });
      await sql`select setval(to_regclass(quote_ident(key)), value::bigint)
        from json_each_text(${JSON.stringify(header.sequences)}::text::json)`.execute(trx);
      await applyMigrations(trx);
      await changeEpoch(trx);
      for (const { name } of await listTables(trx)) await sql`analyze ${sql.id(name)}`.execute(trx);
    }),
  );
  return { skipped };
}
