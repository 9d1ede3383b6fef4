import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import Fastify from "fastify";
import { changeEpoch } from "../installation";
import { type OperatorTask, runOperatorTask, type TaskOutcome } from "../modules/office";
import { audit } from "../modules/records";
import type { Services } from "../services";
import { StartupError } from "../startup-error";
import { isSameSecret, newToken } from "../tokens";
import { dump } from "./dump";

/*
 * Only one process may open the embedded database. So a server that holds it takes commands on a
 * loopback port, whose address and key it leaves in DATA_DIR: whoever can read them can read the data.
 */
const FOLDER = "pglite.control";
const ADDRESS_FILE = "address.json";

type Audit = Awaited<ReturnType<typeof audit>>;

export interface DatabaseTasks {
  audit(): Promise<Audit>;
  dump(file: string): Promise<void>;
  newEpoch(): Promise<string>;
  operators(task: OperatorTask): Promise<TaskOutcome>;
}

/** Returns how to stop. */
export async function serveControl({
  config,
  db,
  transact,
}: Services): Promise<() => Promise<void>> {
  const folder = join(config.dataDir, FOLDER);
  const key = newToken();
  const app = Fastify({ forceCloseConnections: true });
  app.addHook("onRequest", ({ headers }, reply, done) => {
    if (isSameSecret(headers.authorization ?? "", key)) done();
    else void reply.status(401).send();
  });

  app.post("/audit", () => audit(db));
  app.post("/operators", ({ query }) => runOperatorTask(db, query as OperatorTask));
  app.post("/new-epoch", () =>
    transact((tx) => {
      tx.wake("installation");
      return changeEpoch(tx.db);
    }),
  );
  app.post("/dump", async (_request, reply) => {
    // By way of a file, so that a slow reader does not keep the one connection from the members.
    const file = join(folder, randomUUID());
    const discard = (): Promise<void> => rm(file, { force: true });
    await dump(db, file).catch(async (error: unknown) => {
      await discard();
      throw error;
    });
    return reply.send(createReadStream(file).once("close", () => void discard()));
  });

  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { mode: 0o700 });
  const stop = (): Promise<void> =>
    app.close().then(() => rm(folder, { recursive: true, force: true }));
  try {
    const url = await app.listen({ host: "127.0.0.1", port: 0 });
    await writeFile(join(folder, ADDRESS_FILE), JSON.stringify({ url, key }), { mode: 0o600 });
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}

/** Fails with `locked` if what holds the folder is not a server that can be reached from here. */
export function throughServer(dataDir: string, locked: Error): DatabaseTasks {
  async function send(path: string): Promise<IncomingMessage> {
    const address = await readFile(join(dataDir, FOLDER, ADDRESS_FILE), "utf8");
    const { url, key } = JSON.parse(address) as { url: string; key: string };
    const options = { method: "POST", headers: { authorization: key }, agent: false };
    return new Promise((answered, failed) => {
      request(url + path, options, answered)
        .on("error", failed)
        .end();
    });
  }

  async function ask(path: string): Promise<IncomingMessage> {
    const response = await send(path).catch(() => Promise.reject(locked));
    if (response.statusCode === 200) return response;
    throw new StartupError("The running server refused", new Error(await text(response)));
  }

  return {
    audit: async () => (await json(await ask("/audit"))) as Audit,
    dump: async (file) => pipeline(await ask("/dump"), createWriteStream(file)),
    operators: async (task) =>
      (await json(await ask(`/operators?${String(new URLSearchParams(task))}`))) as TaskOutcome,
    newEpoch: async () => text(await ask("/new-epoch")),
  };
}
