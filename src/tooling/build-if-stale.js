// Runs before `npm start`, so that a start serves the current source and yet is quick.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const LAST_OUTPUT = "dist/cli/main.js";
const FOLDERS = ["src", "streams", "locales", "public", "test/scenarios"];
const FILES = ["index.html", "vite.config.ts", "package.json", "package-lock.json"];

const changedAtMs = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

const builtAtMs = changedAtMs(LAST_OUTPUT);
if (
  [...FILES, ...FOLDERS, ...FOLDERS.flatMap(within)].some((path) => changedAtMs(path) > builtAtMs)
) {
  execSync("npm run --silent build", { stdio: "inherit" });
}
