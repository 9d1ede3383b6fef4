import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { findOnPath, freePort } from "./machine";
import { unprivileged } from "./postgres";

/** A folder that goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "riverboat-scratch-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs a program of the machine's as this test's own child, on a loopback port, until the test ends. */
async function daemon(name, port, args, options) {
  const program = findOnPath(name) ?? [`/usr/sbin/${name}`].find(existsSync);
  if (!program) throw new Error(`${name} was not found. Install it, as .ci/run does.`);
  let child, exited;

  async function start() {
    child = spawn(program, args, { stdio: "ignore", ...options });
    exited = once(child, "exit");
    await expect.poll(() => isListening(port), { message: `${name} listens` }).toBe(true);
  }
  async function stop(signal = "SIGTERM") {
    child.kill(signal);
    await exited;
  }
  onTestFinished(() => stop());
  await start();
  return { port, start, stop };
}

export async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--dir", scratch()];
  return { ...(await daemon("redis-server", port, args)), url: `redis://127.0.0.1:${port}` };
}

/** PgBouncer in transaction mode, where no session outlasts its transaction. */
export async function startPooler(postgres) {
  const [folder, port] = [scratch(), await freePort()];
  chmodSync(folder, 0o755);
  const settings = `[databases]
postgres = host=127.0.0.1 port=${postgres.port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 5
server_round_robin = 1
server_login_retry = 1
query_wait_timeout = 5
`;
  writeFileSync(join(folder, "pgbouncer.ini"), settings);
  await daemon("pgbouncer", port, [join(folder, "pgbouncer.ini")], {
    ...unprivileged(),
    cwd: folder,
  });
  return `postgres://postgres@127.0.0.1:${port}/postgres`;
}

/** nginx with the manual's own configuration, in front of two nodes. */
export async function startNginx([onePort, twoPort]) {
  const [folder, port] = [scratch(), await freePort()];
  chmodSync(folder, 0o755);
  const site = readFileSync("docs/deploy/nginx.conf", "utf8")
    .replace(/:300([12]) /g, (_match, node) => `:${node === "1" ? onePort : twoPort} `)
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace("/var/log/nginx", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${join(folder, name)};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")}\n${site} }`,
  );
  await daemon("nginx", port, ["-p", folder, "-e", "error.log", "-c", "nginx.conf"]);
  return `http://127.0.0.1:${port}`;
}
