import { replaceEmbedded } from "../db/embedded";
import { applyMigrations, MIGRATIONS } from "../db/migrate";
import { type DatabaseConfig, openAsItIs } from "../db/open-database";
import type { Db } from "../db/schema";
import { modeOf } from "../installation";
import { StartupError } from "../startup-error";
import { type KeyConfig, secretsOf, unwrapKey } from "../vault/data-key";
import { openVault } from "../vault/open-vault";
import { checkBackup, type Summary } from "./format";
import { load, rebuild } from "./load";

export interface Restored extends Summary {
  readonly skipped: readonly string[];
  /** Where the embedded database that was replaced now lies. */
  readonly replaced?: string;
}

async function onDatabase<T>(config: DatabaseConfig, work: (db: Db) => Promise<T>): Promise<T> {
  const database = await openAsItIs(config, { create: false });
  return work(database.db).finally(() => database.close());
}

/** Checks the whole file, and only then puts it in the database's place, under a new epoch. */
export async function restore(config: DatabaseConfig & KeyConfig, file: string): Promise<Restored> {
  const summary = await checkBackup(file);
  if (summary.migrations.some((name) => !MIGRATIONS.includes(name)))
    throw new StartupError(`${file} was written by a newer release of Riverboat.`);

  const keys = { ...config, mode: summary.mode };
  const hasKey = secretsOf(keys).length > 0;
  function checkKey(): void {
    if (summary.dataKey) unwrapKey(summary.dataKey, keys, "the backup");
  }

  async function vet(db: Db): Promise<void> {
    const mode = await modeOf(db);
    if (!mode) return;
    if (mode !== summary.mode)
      throw new StartupError(
        `The backup is of ${summary.mode} mode, but the database was made for ${mode}.`,
      );
    checkKey();
  }

  /** An empty database can be filled with no key at hand. The server's start then needs it. */
  async function fill(db: Db): Promise<{ skipped: string[] }> {
    if (hasKey) checkKey();
    const loaded = await load(db, file, summary).catch((error: unknown) => {
      throw error instanceof StartupError
        ? error
        : new StartupError(`${file} could not be restored`, error);
    });
    if (hasKey) await openVault(db, keys);
    return loaded;
  }

  const outcome = config.databaseUrl
    ? await onDatabase(config, (db) => vet(db).then(() => fill(db)))
    : await replaceEmbedded(config.dataDir, vet, fill);
  return { ...summary, ...outcome };
}

/** Empties a demo's database, which its next start seeds. No other database is touched. */
export function resetDemo(config: DatabaseConfig): Promise<void> {
  return onDatabase(config, (db) =>
    db.transaction().execute(async (trx) => {
      if ((await modeOf(trx)) === "production")
        throw new StartupError(
          "This database was made for production, and only a demo can be reset.",
        );
      await rebuild(trx, () => applyMigrations(trx));
    }),
  );
}
