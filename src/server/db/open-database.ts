import type { Config } from "../config";
import type { Database } from "./database";
import { openEmbedded } from "./embedded";
import { migrate } from "./migrate";
import { openPostgres } from "./postgres";
import type { Db } from "./schema";

export type DatabaseConfig = Pick<Config, "databaseUrl" | "dataDir"> &
  Partial<Pick<Config, "poolSize">>;

/** Opens whichever database the settings name, and changes nothing in it. */
export function openAsItIs(
  { databaseUrl, dataDir, poolSize }: DatabaseConfig,
  { create }: { create: boolean },
): Promise<Database> {
  return databaseUrl ? openPostgres(databaseUrl, poolSize) : openEmbedded(dataDir, create);
}

/** Opens it migrated to this release, unless `vet` refuses it first. */
export async function openDatabase(
  config: DatabaseConfig,
  options: { create: boolean; vet?: (db: Db) => Promise<void> },
): Promise<Database> {
  const database = await openAsItIs(config, options);
  try {
    await options.vet?.(database.db);
    await migrate(database.db);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
