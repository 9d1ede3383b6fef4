import { resolve } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { gameIcons } from "./src/tooling/game-icons-plugin.ts";
import { THRIFTY } from "./test/support/machine.ts";

const project = (name, include, settings = {}) => ({
  extends: true,
  test: { name, include, execArgv: name.startsWith("bench") ? [] : THRIFTY, ...settings },
});
const SERVER_TESTS = "test/server/**/*.test.ts";
/** What leans most on the engine: the SQL functions, the log, reports, backups and migrations. */
const EMBEDDED_TOO =
  "test/server/{backup,bonuses,games,ledger,live,records,salary,upgrade}.test.ts";
/** Each file has its own server and database, so a worker loads the server's code only once. */
const IN_PROCESS = {
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  alias: { "@node-rs/argon2": resolve("test/support/cheap-argon2.ts") },
};
const RECORDS_BENCH = "test/bench/records.bench.ts";
const EMBEDDED = "test/support/prepare-embedded.ts";
const POSTGRES = "test/support/prepare-postgres.ts";

export default defineConfig({
  plugins: [react(), gameIcons()],
  test: {
    // Only a guard against a hang: no test is about how long something takes.
    testTimeout: 600_000,
    hookTimeout: 300_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    maxWorkers: 2,
    projects: [
      project("client", ["test/{protocol,streams,runtime,i18n,replay,fuzz}/**/*.test.ts"], {
        isolate: false,
        restoreMocks: true,
      }),
      project("views", ["test/{views,transport}/**/*.test.{ts,tsx}"], {
        environment: "jsdom",
        isolate: false,
        restoreMocks: true,
        unstubGlobals: true,
        setupFiles: "test/support/prepare-view.ts",
      }),
      project("tooling", ["test/tooling/**/*.test.ts"]),
      project("server", [EMBEDDED_TOO, "test/embedded/**/*.test.ts"], {
        ...IN_PROCESS,
        globalSetup: EMBEDDED,
      }),
      project("postgres", [SERVER_TESTS, "test/postgres/**/*.test.ts"], {
        ...IN_PROCESS,
        globalSetup: POSTGRES,
      }),
      project("simulation", ["test/simulation/*.test.ts"], {
        alias: { "@node-rs/argon2": resolve("test/simulation/instant-argon2.ts") },
      }),
      project("deployment", ["test/deployment/**/*.test.ts"], { testTimeout: 1_800_000 }),
      project("bench-replay", ["test/bench/replay.bench.ts"]),
      project("bench-client", ["test/bench/client/*.bench.ts"], {
        globalSetup: "test/bench/client/prepare.ts",
        testTimeout: 900_000,
      }),
      project("bench-embedded", [RECORDS_BENCH], { globalSetup: EMBEDDED }),
      project("bench-postgres", [RECORDS_BENCH, "test/bench/server/*.bench.ts"], {
        globalSetup: [POSTGRES, "test/bench/server/prepare.ts"],
        testTimeout: 900_000,
      }),
    ],
  },
});
