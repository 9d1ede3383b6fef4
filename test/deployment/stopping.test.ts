import { openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startProcess } from "../browser/process";
import { apiAt } from "../support/api";
import { scratch } from "../support/daemons";
import { freePort } from "../support/machine";
import { createDatabase, startPostgres } from "../support/postgres";
import { relayTo } from "../support/relay";

it("exits on a hung database: in the end after one signal, and before that on a second", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const relay = await relayTo((await createDatabase(postgres.url)).url);
  async function start() {
    const PORT = String(await freePort());
    const log = join(scratch(), "log");
    const env = { PORT, DATABASE_URL: relay.url };
    const process = await startProcess(env, undefined, undefined, openSync(log, "w"));
    return { ...process, log, ...apiAt(`http://127.0.0.1:${PORT}`) };
  }
  const [patient, hurried] = [await start(), await start()];
  relay.hang();
  // A node with nothing under way would stop at once.
  await Promise.all(
    [patient, hurried].map(async (node) => {
      node.audit().catch(() => undefined);
      expect((await node.send("GET", "/healthz")).status).toBe(503);
    }),
  );

  const exits = [];
  const stopping = patient.stop().then(() => exits.push("patient"));
  // A busy machine may hand over two signals at once, which count as one.
  const again = setInterval(() => void hurried.stop(), 1_000);
  exits.push(await hurried.stop());
  clearInterval(again);
  await stopping;
  expect(exits).toEqual([2, "patient"]);
  expect(readFileSync(patient.log, "utf8")).toContain("still under way at the deadline");
});
