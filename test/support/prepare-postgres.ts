import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findOnPath, freePort } from "./machine";

const DEBIAN_HOME = "/usr/lib/postgresql";

function findProgram(name) {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort((a, b) => b - a) : [];
  const program =
    versions.map((version) => join(DEBIAN_HOME, version, "bin", name)).find(existsSync) ??
    findOnPath(name);
  if (!program)
    throw new Error(`${name} was not found. Install PostgreSQL, or set TEST_DATABASE_URL.`);
  return program;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

/** Starts a throwaway PostgreSQL, unless TEST_DATABASE_URL names one that may be filled. */
export default async function prepare(project) {
  if (process.env.TEST_DATABASE_URL)
    return project.provide("postgresUrl", process.env.TEST_DATABASE_URL);

  const folder = mkdtempSync(join(tmpdir(), "riverboat-postgres-"));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name, ...args) =>
    execFileSync(findProgram(name), ["-D", join(folder, "data"), ...args], {
      ...user,
      cwd: folder,
    });

  const port = await freePort();
  run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  run(
    "pg_ctl",
    "start",
    "-w",
    "-l",
    join(folder, "log"),
    "-o",
    `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=off`,
  );
  project.provide("postgresUrl", `postgres://postgres@127.0.0.1:${port}/postgres`);

  return () => {
    run("pg_ctl", "stop", "-m", "immediate");
    rmSync(folder, { recursive: true, force: true });
  };
}
