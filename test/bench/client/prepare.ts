import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Under the test runner's own `NODE_ENV`, Vite would bundle React's development build. */
const run = (...args) =>
  execFileSync(process.execPath, args, {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "inherit",
  });

/** Makes production builds of the product and of the pages that it is compared with. */
export default function prepare({ provide }) {
  const builds = mkdtempSync(join(tmpdir(), "riverboat-bench-"));
  run("src/tooling/build-if-stale.js");
  for (const mode of ["pages", "libraries"]) {
    const config = ["--config", join(import.meta.dirname, "vite.config.ts"), "--mode", mode];
    const output = ["--outDir", join(builds, mode), "--logLevel", "warn"];
    run("node_modules/vite/bin/vite.js", "build", ...config, ...output);
  }
  provide("builds", builds);
  return () => rmSync(builds, { recursive: true });
}
