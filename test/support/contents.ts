import { sql } from "kysely";
import { openAsItIs } from "../../src/server/db/open-database";

/** Every row of every table, but for the epoch. It shares no code with the backup. */
export async function contentsOf({ DATABASE_URL: databaseUrl, DATA_DIR: dataDir }) {
  const database = await openAsItIs({ databaseUrl, dataDir }, { create: false });
  const read = database.db.transaction().execute(async (trx) => {
    const query = async (text) => (await sql.raw(text).execute(trx)).rows;
    await query("set local timezone = 'UTC'");
    const contents = {};
    for (const { name } of await query(`select tablename::text as name from pg_tables
      where schemaname = 'public' and tablename not like 'kysely%'`)) {
      const json = name === "installation" ? "to_jsonb(t) - 'epoch'" : "to_jsonb(t)";
      const rows = await query(`select (${json})::text as json from ${name} t`);
      contents[name] = rows.map(({ json }) => json).sort();
    }
    return contents;
  });
  return read.finally(() => database.close());
}
