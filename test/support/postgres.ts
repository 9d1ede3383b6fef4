import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { findOnPath, freePort } from "./machine";

const DEBIAN_HOME = "/usr/lib/postgresql";

export function postgresProgram(name) {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort((a, b) => b - a) : [];
  const program =
    versions.map((version) => join(DEBIAN_HOME, version, "bin", name)).find(existsSync) ??
    findOnPath(name);
  if (!program)
    throw new Error(`${name} was not found. Install PostgreSQL, or set TEST_DATABASE_URL.`);
  return program;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

export async function runOn(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function createDatabase(serverUrl, template = "template1") {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await runOn(serverUrl, `create database ${name} template ${template}`);
  return { name, url: new URL(name, serverUrl).href };
}

/** A throwaway PostgreSQL on loopback. */
export async function startPostgres({ fsync = "off" } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "riverboat-postgres-"));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name, ...args) =>
    promisify(execFile)(postgresProgram(name), ["-D", join(folder, "data"), ...args], {
      ...user,
      cwd: folder,
    });

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=${fsync}`;
  const start = () => run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", options);
  /** With no checkpoint, so the next start has to recover. */
  const crash = () => run("pg_ctl", "stop", "-m", "immediate");
  await run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  await start();

  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    port,
    start,
    crash,
    async remove() {
      if (existsSync(join(folder, "data/postmaster.pid"))) await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
