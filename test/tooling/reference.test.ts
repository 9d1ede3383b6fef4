import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { FOLDER, referencePages } from "../../src/tooling/reference/generate.js";

const pages = await referencePages();

it("has the committed reference pages up to date: if not, run `npm run docs`", () => {
  const committed = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".md"));
  expect(committed.sort()).toEqual(Object.keys(pages).sort());
  for (const name of committed) expect(readFileSync(join(FOLDER, name), "utf8")).toBe(pages[name]);
});

it("describes every call and setting: if not, give its declaration a doc comment", () => {
  const undescribed = Object.values(pages)
    .join("")
    .match(/^## [A-Z]+ \/.*(?=\n\nFor )|^### .*(?=\n\nType: )/gm);
  expect(undescribed).toBeNull();
});

it("takes a field's limits from its schema, and its meaning from its comment", () => {
  expect(pages["calls/office.md"]).toContain(
    "- `reason`: text (up to 200 characters). How the member was identified. The log keeps it.\n",
  );
});
