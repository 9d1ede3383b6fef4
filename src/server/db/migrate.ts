import { type Migration, Migrator, sql } from "kysely";
import { StartupError } from "../startup-error";
import type { Db } from "./schema";

const scripts = import.meta.glob<string>("./migrations/*.sql", {
  eager: true,
  query: "?raw",
  import: "default",
});

const migrations = Object.fromEntries(
  Object.entries(scripts).map(([path, script]): [string, Migration] => [
    path.replace(/^.*\/|\.sql$/g, ""),
    {
      async up(db) {
        await sql.raw(script).execute(db);
      },
    },
  ]),
);

/** Applies what is missing, all or nothing, under a lock that other starting nodes wait for. */
export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
  });
  const { error } = await migrator.migrateToLatest();
  if (error === undefined) return;

  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new StartupError("The database was written by a newer release of Riverboat.");
  }
  throw new StartupError("The database could not be migrated", error);
}
