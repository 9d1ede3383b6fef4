import type { Config } from "../config";
import type { Database } from "./database";
import { openEmbedded } from "./embedded";
import { migrate } from "./migrate";
import { openPostgres } from "./postgres";

/** Opens whichever database the settings name, migrated to this release. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Config, "databaseUrl" | "dataDir">,
  { create }: { create: boolean },
): Promise<Database> {
  const database = databaseUrl
    ? await openPostgres(databaseUrl)
    : await openEmbedded(dataDir, create);
  try {
    await migrate(database.db);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
