// Runs before `npm start` and `npx riverboat`, so that each has the current source and yet is quick.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Each script, with the last file that it writes. */
const BUILDS = [
  ...(process.argv.includes("--with-types") ? [["build:types", "dist/types/testing.d.ts"]] : []),
  ["build", "dist/cli/main.js"],
];
const FOLDERS = ["src", "streams", "locales", "public", "test/scenarios"];
const FILES = ["index.html", "vite.config.ts", "package.json", "package-lock.json"];

const changedAtMs = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

const sources = [...FILES, ...FOLDERS, ...FOLDERS.flatMap(within)];
for (const [script, output] of BUILDS) {
  const builtAtMs = changedAtMs(output);
  if (sources.some((path) => changedAtMs(path) > builtAtMs))
    execSync(`npm run --silent ${script}`, { stdio: "inherit" });
}
