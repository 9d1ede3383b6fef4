import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { SECRETS } from "../support/api";
import { THRIFTY } from "../support/machine";

const BIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Nothing of the caller's own settings reaches the command. */
const environment = (env) => ({
  PATH: process.env.PATH,
  DEMO_ACTIVITY: "off",
  LOG_LEVEL: "warn",
  ...SECRETS,
  ...env,
});

export function runCommand(args, env) {
  return spawnSync(process.execPath, [...THRIFTY, BIN, ...args], {
    env: environment(env),
    encoding: "utf8",
    timeout: 300_000,
  });
}

/** Runs the built `riverboat serve`, or another command that listens, until it says that it is ready. */
export async function startProcess(env, bin = BIN, args = ["serve"], stderr = "inherit") {
  const child = spawn(process.execPath, [...THRIFTY, bin, ...args], {
    env: environment(env),
    stdio: ["ignore", "pipe", stderr],
  });
  const exited = once(child, "exit");
  const [printed] = await Promise.race([once(child.stdout, "data"), exited]);
  if (child.exitCode !== null)
    throw new Error(`riverboat ${args[0]} exited with ${child.exitCode}`);

  return {
    printed: String(printed),
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
