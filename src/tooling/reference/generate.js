// `npm run docs`: writes the reference pages from the declarations and their doc comments.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runnerImport } from "vite";

export const FOLDER = "docs/generated";

/** The text of each page, by its path within `FOLDER`. */
export async function referencePages() {
  const load = async (name, config) =>
    (await runnerImport(join(import.meta.dirname, name), config)).module;
  const { docComments } = await load("comments-plugin.ts");
  const { PAGES } = await load("pages.ts", { plugins: [docComments()] });
  return PAGES;
}

if (process.argv[1] === import.meta.filename) {
  const pages = await referencePages();
  rmSync(FOLDER, { recursive: true, force: true });
  for (const [name, text] of Object.entries(pages)) {
    mkdirSync(dirname(join(FOLDER, name)), { recursive: true });
    writeFileSync(join(FOLDER, name), text);
  }
}
