import { execFileSync } from "node:child_process";
import { chmodSync, chownSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { openPostgres } from "../../src/server/db/postgres";
import { runOn, startPostgres, unprivileged } from "../support/postgres";

it("reads sslmode as psql does, without TLS and with a self-signed certificate", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  async function ask(mode, query = sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`) {
    const database = await openPostgres(`${postgres.url}?sslmode=${mode}`).catch(() => undefined);
    if (!database) return "refused";
    const { rows } = await query.execute(database.db).finally(database.close);
    return Object.values(rows[0])[0];
  }
  const modes = () =>
    Promise.all(["disable", "prefer", "require", "verify-full"].map((mode) => ask(mode)));
  expect(await modes()).toEqual([false, false, "refused", "refused"]);

  const folder = await ask("disable", sql`show data_directory`);
  const [key, certificate] = ["server.key", "server.crt"].map((name) => join(folder, name));
  const selfSigned = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=other";
  execFileSync("openssl", [...selfSigned.split(" "), "-keyout", key, "-out", certificate], {
    stdio: "ignore",
  });
  const user = unprivileged();
  chmodSync(key, 0o600);
  if (user) for (const file of [key, certificate]) chownSync(file, user.uid, user.gid);
  await runOn(postgres.url, "alter system set ssl = on");
  await runOn(postgres.url, "select pg_reload_conf()");
  await expect.poll(modes).toEqual([false, true, true, "refused"]);
});
