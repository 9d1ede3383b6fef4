import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ScenarioError } from "../../replay/core/scenario-error";
import { MAX_FILE_BYTES } from "../../replay/core/scenario-format";
import { checkFileSize } from "../../replay/core/scenario-text";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file.",
  EACCES: "the file may not be read.",
  EISDIR: "the folder has no .jsonl file.",
};

/** A folder stands for the `.jsonl` files in it, since not every shell expands `*`. */
export async function filesAt(path: string): Promise<string[]> {
  const names = await readdir(path).catch((): string[] => []);
  const files = names.filter((name) => name.toLowerCase().endsWith(".jsonl")).sort();
  return files.length > 0 ? files.map((name) => join(path, name)) : [path];
}

/** Reads no further than the limit, which a pipe could pass though it has no size. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    checkFileSize((await stat(path)).size);
    return await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new ScenarioError(CAUSES[code] ?? message);
  }
}
