import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { io } from "socket.io-client";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { startServer } from "../../src/server/start";
import { apiAt } from "./api";
import { createDatabase, runOn } from "./postgres";
import { testConfig } from "./seed-template";

export const asSuperuser = (statement) => runOn(inject("postgresUrl"), statement);

/** The settings for an empty database, or a seeded demo, on whichever engine this run is for. */
export async function freshDatabase({ seeded = false } = {}) {
  if (inject("postgresUrl")) {
    const template = seeded ? inject("postgresTemplate") : undefined;
    return { DATABASE_URL: (await createDatabase(inject("postgresUrl"), template)).url };
  }
  const templates = inject("embedded");
  const folder = join(templates.root, randomUUID());
  cpSync(seeded ? templates.seeded : templates.empty, folder, { recursive: true });
  return { DATA_DIR: folder };
}

export async function serve(env, options) {
  const server = await startServer(testConfig(env), options);
  const api = apiAt(server.url);
  await api.settings({ botCheck: false, rateLimit: false });
  await api.stopCounting();
  const query = async (statement) => (await sql.raw(statement).execute(server.context.db)).rows;
  return { ...api, ...server, env, query };
}

/** One server for the tests of a file. The object is filled in before they run. */
export function withServer(env = {}) {
  const server = {};
  const seeded = !env.MODE && !env.DEMO_ACTIVITY;
  beforeAll(
    async () =>
      void Object.assign(server, await serve({ ...(await freshDatabase({ seeded })), ...env })),
  );
  afterAll(() => server.stop?.());
  return server;
}

/** A bare Socket.IO client that keeps what it is sent. */
export function listen({ url }, auth = {}) {
  const socket = io(url, { auth, transports: ["websocket"], reconnection: false, forceNew: true });
  onTestFinished(() => void socket.disconnect());
  const received = [];
  socket.onAny((name, payload) => received.push([name, payload]));
  socket.on("connect_error", ({ message }) => received.push(["refused", message]));

  const all = (name) => received.filter(([other]) => other === name).map(([, payload]) => payload);
  return {
    socket,
    all,
    events: () => all("events").flatMap(({ events }) => events),
    topic: (topic) => all("latest").filter((message) => message.topic === topic),
    async first(name) {
      await expect.poll(() => all(name).length, { interval: 5 }).toBeGreaterThan(0);
      return all(name)[0];
    },
  };
}

export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
