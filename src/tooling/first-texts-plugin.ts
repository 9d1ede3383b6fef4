import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Plugin } from "vite";
import { keysAskedBy } from "./asked-keys.ts";

const ENGLISH = resolve("locales/en.json");
const STATIC_IMPORT = /^(?:import|export) (?!type )[^;]*?"(\.[^"]+)";$/gm;

interface Tree {
  readonly [key: string]: string | Tree;
}

/** The text of a source file, and of every one of ours that is loaded with it. */
function sourcesFrom(file: string, found = new Map<string, string>()): Map<string, string> {
  const source = readFileSync(file, "utf8");
  found.set(file, source);
  for (const [, path = ""] of source.matchAll(STATIC_IMPORT)) {
    const next = [".ts", ".tsx"].map((end) => resolve(dirname(file), path + end)).find(existsSync);
    if (next && !found.has(next)) sourcesFrom(next, found);
  }
  return found;
}

function pick(tree: Tree, isAsked: (key: string) => boolean, prefix = ""): Tree {
  const kept = Object.entries(tree).flatMap(([name, value]): [string, string | Tree][] => {
    if (typeof value === "string") return isAsked(prefix + name) ? [[name, value]] : [];
    const branch = pick(value, isAsked, `${prefix}${name}.`);
    return Object.keys(branch).length > 0 ? [[name, branch]] : [];
  });
  return Object.fromEntries(kept);
}

const START = ["src/app/main.tsx"];
const HOME = ["src/app/layout/home-page.tsx", "src/features/navigation/menu-entries.tsx"];

/** Each file of `src/i18n/` that is filled, with the name that it exports and the code that it serves. */
const PARTS = [
  { file: "first-texts.ts", name: "FIRST_TEXTS", entries: START },
  { file: "home-texts.ts", name: "HOME_TEXTS", entries: [...START, ...HOME] },
];

/** Bundles the English that each part and its static imports ask for. The dev server gives all of it. */
export function firstTexts(): Plugin {
  return {
    name: "riverboat:first-texts",
    load(id) {
      const part = PARTS.find(({ file }) => id.endsWith(`/src/i18n/${file}`));
      if (!part) return undefined;
      this.addWatchFile(ENGLISH);
      const all = JSON.parse(readFileSync(ENGLISH, "utf8")) as Tree;
      const sources = part.entries.flatMap((entry) => [...sourcesFrom(resolve(entry)).values()]);
      const texts = this.environment.mode === "build" ? pick(all, keysAskedBy(sources)) : all;
      return `export const ${part.name} = ${JSON.stringify(texts)};`;
    },
  };
}
