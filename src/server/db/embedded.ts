import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { Kysely } from "kysely";
import { StartupError } from "../startup-error";
import type { Database } from "./database";
import { lockFolder } from "./folder-lock";
import { pgliteDialect } from "./pglite-dialect";
import type { Tables } from "./schema";

const CLUSTER = "pglite";

/** A new cluster is made under another name, so an interrupted first start leaves no half of one. */
async function openCluster(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) {
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  return PGlite.create(folder);
}

export async function openEmbedded(dataDir: string, create: boolean): Promise<Database> {
  const cluster = join(dataDir, CLUSTER);
  if (!create && !existsSync(cluster)) {
    throw new StartupError(`DATA_DIR ${dataDir} holds no database.`);
  }

  let unlock: (() => void) | undefined;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    unlock = lockFolder(dataDir);
    const db = new Kysely<Tables>({ dialect: pgliteDialect(await openCluster(cluster)) });
    return { db, close: () => db.destroy().finally(unlock) };
  } catch (error) {
    unlock?.();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`DATA_DIR ${dataDir} cannot be opened`, error);
  }
}
