import { sql } from "kysely";
import { StartupError } from "../startup-error";
import { applyFunctions } from "./functions";
import type { Db } from "./schema";

const files = import.meta.glob<string>("./migrations/*.sql", {
  eager: true,
  query: "?raw",
  import: "default",
});
const scripts = new Map(
  Object.entries(files).map(([path, script]) => [path.replace(/^.*\/|\.sql$/g, ""), script]),
);

/** This release's migrations, oldest first. */
export const MIGRATIONS: readonly string[] = [...scripts.keys()].sort();

/**
 * Held until the transaction ends. Kysely's own migrator takes a lock of the session, which a
 * connection pooler may leave on a connection that is never asked to release it.
 */
export async function lockSchema(trx: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('riverboat schema'))`.execute(trx);
}

export async function appliedMigrations(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name).sort();
}

/**
 * Applies those of `wanted` that are missing, within the caller's transaction. Once none is left,
 * it brings the SQL functions up to date too.
 */
export async function applyMigrations(trx: Db, wanted = MIGRATIONS): Promise<void> {
  await lockSchema(trx);
  await sql`create table if not exists kysely_migration (
    name varchar(255) primary key, timestamp varchar(255) not null)`.execute(trx);

  const applied = await appliedMigrations(trx);
  if (applied.some((name) => !scripts.has(name)))
    throw new StartupError("The database was written by a newer release of Riverboat.");

  for (const name of MIGRATIONS) {
    if (applied.includes(name) || !wanted.includes(name)) continue;
    await sql.raw(scripts.get(name) ?? "").execute(trx);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(
      trx,
    );
  }
  if (MIGRATIONS.every((name) => wanted.includes(name))) await applyFunctions(trx);
}

/** Applies what is missing, all or nothing, under a lock that other starting nodes wait for. */
export async function migrate(db: Db): Promise<void> {
  try {
    await db.transaction().execute((trx) => applyMigrations(trx));
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError("The database could not be migrated", error);
  }
}
