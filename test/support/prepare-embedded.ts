import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "../../src/server/db/open-database";

/** Makes one migrated database, which each test server copies instead of waiting for initdb. */
export default async function prepare(project) {
  const root = mkdtempSync(join(tmpdir(), "riverboat-test-"));
  const template = join(root, "template");
  await (await openDatabase({ dataDir: template }, { create: true })).close();
  project.provide("embedded", { root, template });
  return () => rmSync(root, { recursive: true, force: true });
}
