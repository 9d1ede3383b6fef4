import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { gameIcons } from "./src/tooling/game-icons-plugin.ts";

const project = (name, include, settings = {}) => ({
  extends: true,
  test: { name, include, ...settings },
});
const SERVER_TESTS = "test/server/**/*.test.ts";
const REPLAY_BENCH = "test/bench/replay.bench.ts";

export default defineConfig({
  plugins: [react(), gameIcons()],
  test: {
    // Only a guard against a hang: no test is about how long something takes.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    maxWorkers: 2,
    projects: [
      project("client", ["test/{protocol,streams,runtime,i18n,replay}/**/*.test.ts"]),
      project("views", ["test/{views,transport}/**/*.test.{ts,tsx}"], { environment: "jsdom" }),
      project("tooling", ["test/tooling/**/*.test.ts"]),
      project("server", [SERVER_TESTS, "test/embedded/**/*.test.ts"], {
        globalSetup: "test/support/prepare-embedded.ts",
      }),
      project("postgres", [SERVER_TESTS, "test/postgres/**/*.test.ts"], {
        globalSetup: "test/support/prepare-postgres.ts",
      }),
      project("deployment", ["test/deployment/**/*.test.ts"], { testTimeout: 600_000 }),
      project("bench-replay", [REPLAY_BENCH]),
      ...["embedded", "postgres"].map((engine) =>
        project(`bench-${engine}`, ["test/bench/*.bench.ts"], {
          exclude: [REPLAY_BENCH],
          globalSetup: `test/support/prepare-${engine}.ts`,
        }),
      ),
    ],
  },
});
