import { sql } from "kysely";
import { onTestFinished } from "vitest";
import { readConfig } from "../../src/server/config";
import { applyMigrations, MIGRATIONS } from "../../src/server/db/migrate";
import { openAsItIs } from "../../src/server/db/open-database";
import { freshDatabase, serve } from "./server";

const RELEASED = MIGRATIONS.filter((name) => name < "0022");

/** A server that has started on the first release's schema, as `script` filled it. */
export async function upgradedFrom(script, env = {}) {
  const place = await freshDatabase();
  const database = await openAsItIs(readConfig(place), { create: true });
  await database.db.transaction().execute(async (trx) => {
    await sql.raw("drop schema public cascade; create schema public").execute(trx);
    await applyMigrations(trx, RELEASED);
    await sql.raw(script).execute(trx);
  });
  await database.close();

  const server = await serve({ ...place, ...env });
  onTestFinished(server.stop);
  return server;
}
