import { fork } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { SECRETS } from "../../support/api";
import { scratch } from "../../support/daemons";
import { BUILT } from "./prepare";

/** Logs and rate limits as in production, behind a proxy. The demo only supplies the games. */
const SETTINGS = { PORT: "0", DEMO_ACTIVITY: "off", LOG_LEVEL: "info", TRUST_PROXY: "127.0.0.1" };

async function start(program, env) {
  const log = join(scratch(), "log");
  const child = fork(join(BUILT, program), {
    env: { NODE_ENV: "production", ...SETTINGS, ...SECRETS, ...env },
    execArgv: ["--expose-gc", ...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? [])],
    stdio: ["ignore", "inherit", openSync(log, "w"), "ipc"],
  });
  onTestFinished(() => void child.kill());
  const exited = once(child, "exit");
  const unlessDead = (reply) =>
    Promise.race([
      reply,
      exited.then(() => Promise.reject(new Error(readFileSync(log, "utf8").slice(-2_000)))),
    ]);

  const [{ url }] = await unlessDead(once(child, "message"));
  const waiting = [];
  child.on("message", ({ id, result }) => waiting[id](result));
  return {
    url,
    ask: (name, ...args) =>
      unlessDead(new Promise((done) => child.send({ id: waiting.push(done) - 1, name, args }))),
    async stop() {
      child.disconnect();
      await exited;
      expect(readFileSync(log, "utf8").match(/^.*"level":"(warn|error)".*$/m)?.[0]).toBeUndefined();
    },
  };
}

export const ourNode = (env) => start("main.js", env);
export const bareNode = (env) => start("bare.js", env);
