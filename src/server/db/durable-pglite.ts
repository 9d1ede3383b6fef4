import { closeSync, fsyncSync, openSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

/*
 * PGlite runs PostgreSQL with fsync off, on a file system that ignores fsync and fdatasync. Here
 * fsync is on and reaches the disk, so PostgreSQL's own rules for its log and checkpoints hold.
 */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["fsync=on", "synchronous_commit=on", "wal_sync_method=fsync"].flatMap((set) => ["-c", set]),
  // A log file that is kept for reuse would keep what has since been encrypted.
  ...["-c", "wal_recycle=off"],
];

/** As Emscripten numbers it. */
const EIO = 29;

/** The parts of Emscripten's NODEFS that are used here. A folder's stream has no descriptor. */
interface HostFiles {
  realPath(node: object): string;
  stream_ops: { fsync?: (stream: { nfd?: number; node: object }) => number };
}

/** Has the disk keep a file's contents, or a folder's list of names. */
export function syncPath(path: string): void {
  // Windows syncs only what is open for writing, and so no folder.
  if (process.platform === "win32") return;
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** For a cluster that was written without fsync, as a new one is. */
export function syncTree(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }))
    syncPath(join(folder, name));
  for (const path of [folder, dirname(folder)]) syncPath(path);
}

function addFsync(module: object): void {
  const files = (module as { NODEFS: HostFiles }).NODEFS;
  files.stream_ops.fsync = ({ nfd, node }) => {
    try {
      if (nfd === undefined) syncPath(files.realPath(node));
      else fsyncSync(nfd);
      return 0;
    } catch {
      return EIO;
    }
  };
}

class SyncingFiles extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...args);
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

/** Opens a cluster whose commits are on disk before they return. */
export function openDurable(folder: string): Promise<PGlite> {
  syncTree(folder);
  return PGlite.create({ fs: new SyncingFiles(folder), startParams: START_PARAMS });
}
