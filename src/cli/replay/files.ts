import { createReadStream } from "node:fs";
import { mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ScenarioError } from "../../replay/core/scenario-error";
import { MAX_FILE_MB, MB } from "../../replay/core/scenario-format";
import { checkFileSize } from "../../replay/core/scenario-text";
import { type WordingKey, words } from "../../replay/core/wording";
import { StartupError } from "../../server/startup-error";

const CAUSES: Readonly<Record<string, WordingKey>> = {
  ENOENT: "noFile",
  EACCES: "forbiddenFile",
  EISDIR: "folder",
};

/** A folder stands for the `.jsonl` files in it, since not every shell expands `*`. */
export async function filesAt(path: string): Promise<string[]> {
  const names = await readdir(path).catch((): string[] => []);
  const files = names.filter((name) => name.toLowerCase().endsWith(".jsonl")).sort();
  return files.length > 0 ? files.map((name) => join(path, name)) : [path];
}

/** Reads no further than the limit, which a pipe could pass though it has no size. */
export async function readBytes(path: string, limitMb = MAX_FILE_MB): Promise<Uint8Array> {
  try {
    checkFileSize((await stat(path)).size, limitMb);
    return await buffer(createReadStream(path, { end: limitMb * MB }));
  } catch (error) {
    if (error instanceof ScenarioError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new ScenarioError(words(CAUSES[code] ?? "unreadable", { cause: message }));
  }
}

/** Makes the folder too. */
export async function save(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (error) {
    throw new StartupError(`${path} cannot be written. ${String(error)}`);
  }
}

/** For a command that has one file, and cannot go on without it. */
export function refusalOf(file: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof ScenarioError ? new StartupError(`${file}: ${error.message}`) : error;
  };
}
