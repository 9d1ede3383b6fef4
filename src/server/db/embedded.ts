import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { Kysely } from "kysely";
import { StartupError } from "../startup-error";
import type { Database } from "./database";
import { openDurable, syncPath, syncTree } from "./durable-pglite";
import { lockFolder } from "./folder-lock";
import { pgliteDialect } from "./pglite-dialect";
import type { Db, Tables } from "./schema";

const CLUSTER = "pglite";

async function openCluster(folder: string): Promise<Db> {
  return new Kysely<Tables>({ dialect: pgliteDialect(await openDurable(folder)) });
}

/** A new cluster is made under another name, so an interruption leaves no half of one. */
async function draftCluster(cluster: string): Promise<{ draft: string; pglite: PGlite }> {
  const draft = `${cluster}.new`;
  await rm(draft, { recursive: true, force: true });
  return { draft, pglite: await PGlite.create(draft) };
}

/** Locks the folder for `open`. If that fails, the lock is given up and the folder is named. */
async function inFolder<T>(dataDir: string, open: (unlock: () => void) => Promise<T>): Promise<T> {
  let unlock: (() => void) | undefined;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    return await open((unlock = lockFolder(dataDir)));
  } catch (error) {
    unlock?.();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`DATA_DIR ${dataDir} cannot be opened`, error);
  }
}

export async function openEmbedded(dataDir: string, create: boolean): Promise<Database> {
  const cluster = join(dataDir, CLUSTER);
  if (!create && !existsSync(cluster)) {
    throw new StartupError(`DATA_DIR ${dataDir} holds no database.`);
  }

  return inFolder(dataDir, async (unlock) => {
    if (!existsSync(cluster)) {
      const { draft, pglite } = await draftCluster(cluster);
      await pglite.close();
      syncTree(draft);
      await rename(draft, cluster);
    }
    const db = await openCluster(cluster);
    return { db, close: () => db.destroy().finally(unlock) };
  });
}

/**
 * Fills a new cluster, and only then gives it the place of the old one, which is kept beside it.
 * `vet` may refuse with a `StartupError`. An old one too broken to be asked is replaced unasked.
 */
export function replaceEmbedded<T extends object>(
  dataDir: string,
  vet: (old: Db) => Promise<void>,
  fill: (db: Db) => Promise<T>,
): Promise<T & { replaced?: string }> {
  const cluster = join(dataDir, CLUSTER);
  return inFolder(dataDir, async (unlock) => {
    const replaced = existsSync(cluster) ? `${cluster}.replaced` : undefined;
    if (replaced) {
      await openCluster(cluster)
        .then((old) => vet(old).finally(() => old.destroy()))
        .catch((error: unknown) => {
          if (error instanceof StartupError) throw error;
        });
    }

    const { draft, pglite } = await draftCluster(cluster);
    const db = new Kysely<Tables>({ dialect: pgliteDialect(pglite) });
    const result = await fill(db).finally(() => db.destroy());
    syncTree(draft);
    if (replaced) {
      await rm(replaced, { recursive: true, force: true });
      await rename(cluster, replaced);
    }
    await rename(draft, cluster);
    syncPath(dataDir);
    unlock();
    return { ...result, replaced };
  });
}
