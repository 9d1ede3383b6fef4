// Plants three bugs in the source, one at a time, and says which seed of the simulation catches each.
import { spawnSync } from "node:child_process";
import console from "node:console";
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";

const BUGS = [
  {
    bug: "A page lets a late poll replace a newer wallet",
    file: "streams/operators/newest-wins.ts",
    right: "next.version <= newest.version",
    wrong: "next.version === newest.version",
  },
  {
    bug: "The server does a request twice if both copies arrive together",
    file: "src/server/http/idempotency.ts",
    right: "if (!claimed) return",
    wrong: "if (false) return",
  },
  {
    bug: "Agents earn a salary on stakes of bonus money",
    file: "src/server/modules/play/rounds/settlement.sql",
    right: "v_valid_bet constant bigint := p_round.stake - p_round.bonus_stake",
    wrong: "v_valid_bet constant bigint := p_round.stake",
  },
];

// Ctrl-C then ends only the run, and the file is still put back.
process.on("SIGINT", () => undefined);

for (const { bug, file, right, wrong } of BUGS) {
  const source = readFileSync(file, "utf8");
  if (!source.includes(right)) throw new Error(`${file} no longer has: ${right}`);
  writeFileSync(file, source.replace(right, wrong));
  const { stdout, signal } = spawnSync("npm", ["run", "test:simulation", "--", "--bail=1"], {
    encoding: "utf8",
    env: { SEEDS: "1-200", ...process.env, NO_COLOR: "1" },
    maxBuffer: Infinity,
  });
  writeFileSync(file, source);
  if (signal) process.exit(1);

  const [, seed, failure] = /× .* seed (\d+) .*\n\s*→ (.*)/.exec(stdout ?? "") ?? [];
  console.log(`${bug}: ${seed ? `caught by seed ${seed}.\n  ${failure}` : "NOT CAUGHT."}`);
  if (!seed) process.exitCode = 1;
}
