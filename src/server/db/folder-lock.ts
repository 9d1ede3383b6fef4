import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { StartupError } from "../startup-error";

export class FolderLocked extends StartupError {}

/**
 * Two processes on one PGlite folder lose commits without a word. This is the operating system's
 * own lock, so it ends with its process, and a start straight after `kill -9` finds it free.
 */
export function lockFolder(folder: string): () => void {
  const descriptor = openSync(join(folder, "lock"), "a");
  if (tryLock(descriptor)) return () => closeSync(descriptor);

  closeSync(descriptor);
  throw new FolderLocked(`DATA_DIR ${folder} is locked: another Riverboat process is using it.`);
}
