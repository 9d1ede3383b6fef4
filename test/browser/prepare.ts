import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startProcess } from "./process";

/** Makes and seeds one embedded database, which every server of the tests copies. */
export default async function prepare() {
  const root = mkdtempSync(join(tmpdir(), "riverboat-browser-"));
  process.env.SEEDED_DATA_DIR = join(root, "seeded");
  await (await startProcess({ PORT: "0", DATA_DIR: process.env.SEEDED_DATA_DIR })).stop();
  return () => rmSync(root, { recursive: true, force: true });
}
