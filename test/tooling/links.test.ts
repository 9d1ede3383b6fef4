import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { files } from "../../package.json";

/** npm adds these two to whatever `files` lists. */
const SHIPPED = [...files, "README.md", "package.json"];
const PAGES = [
  ...SHIPPED,
  ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name)),
].filter((path) => path.endsWith(".md"));

const proseOf = (page) => readFileSync(page, "utf8").replace(/```[^]*?```/g, "");
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)(.*?)\)/g)].map(([, link]) => link);

/** As GitHub and npm make them of headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
const ANCHORS = new Map(PAGES.map((page) => [page, anchorsOf(page)]));

function targetOf(page, link) {
  const [path, anchor] = link.split("#");
  return { file: path ? join(dirname(page), path) : page, anchor };
}

function resolves({ file, anchor }) {
  const isShipped = SHIPPED.some((entry) => `${file}/`.startsWith(`${entry}/`));
  return isShipped && existsSync(file) && (!anchor || ANCHORS.get(file)?.includes(anchor));
}

it("links only to files and headings that are in the package", () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter((link) => !resolves(targetOf(page, link)))
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it("leads from the README to every page", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) {
    if (!ANCHORS.has(page)) continue;
    for (const link of linksOf(page)) reached.add(targetOf(page, link).file);
  }
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});
