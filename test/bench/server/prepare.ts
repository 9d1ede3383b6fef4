import { execFileSync } from "node:child_process";
import { build } from "vite";

export const BUILT = "node_modules/.cache/riverboat-bench";

/** Builds the portal, and the two servers that the benchmarks run as processes of their own. */
export default async function prepare() {
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["src/tooling/build-if-stale.js"], { env });
  await build({
    logLevel: "warn",
    build: {
      ssr: true,
      outDir: BUILT,
      rolldownOptions: {
        input: { main: "test/bench/server/our-node.ts", bare: "test/bench/server/bare-node.ts" },
      },
    },
  });
}
