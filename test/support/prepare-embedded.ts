import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "../../src/server/db/open-database";
import { seedTemplate } from "./seed-template";

/** Makes a migrated and a seeded database, which each test server copies instead of waiting for initdb. */
export default async function prepare(project) {
  const root = mkdtempSync(join(tmpdir(), "riverboat-test-"));
  const [empty, seeded] = [join(root, "empty"), join(root, "seeded")];
  await (await openDatabase({ dataDir: empty }, { create: true })).close();
  cpSync(empty, seeded, { recursive: true });
  await seedTemplate({ DATA_DIR: seeded });
  project.provide("embedded", { root, empty, seeded });
  return () => rmSync(root, { recursive: true, force: true });
}
