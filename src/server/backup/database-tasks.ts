import { randomUUID } from "node:crypto";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { syncPath } from "../db/durable-pglite";
import { FolderLocked } from "../db/folder-lock";
import { migrate } from "../db/migrate";
import { type DatabaseConfig, openAsItIs } from "../db/open-database";
import { changeEpoch } from "../installation";
import { runOperatorTask } from "../modules/office";
import { audit } from "../modules/records";
import { StartupError } from "../startup-error";
import { throughServer, type DatabaseTasks } from "./control";
import { dump } from "./dump";
import { checkBackup, type Summary } from "./format";

/** Works on the database itself or, if a running server holds the embedded one, through that server. */
export async function withDatabaseTasks<T>(
  config: DatabaseConfig,
  work: (tasks: DatabaseTasks) => Promise<T>,
  { create = false } = {},
): Promise<T> {
  const database = await openAsItIs(config, { create }).catch((error: unknown) => {
    if (error instanceof FolderLocked) return error;
    throw error;
  });
  if (database instanceof FolderLocked) return work(throughServer(config.dataDir, database));

  const { db } = database;
  return work({
    audit: () => migrate(db).then(() => audit(db)),
    dump: (file) => dump(db, file),
    operators: (task) => migrate(db).then(() => runOperatorTask(db, task)),
    newEpoch: () => changeEpoch(db),
  }).finally(() => database.close());
}

/** The file gets its name only once it is on disk and has been read back whole. */
export async function backUp(config: DatabaseConfig, file: string): Promise<Summary> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const handle = await open(draft, "wx", 0o600);
    await withDatabaseTasks(config, (tasks) => tasks.dump(draft))
      .then(() => handle.sync())
      .finally(() => handle.close());
    const summary = await checkBackup(draft);
    await rename(draft, file);
    syncPath(dirname(file));
    return summary;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error instanceof StartupError
      ? error
      : new StartupError(`${file} cannot be written`, error);
  }
}
