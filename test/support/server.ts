import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import pg from "pg";
import { io } from "socket.io-client";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { readConfig } from "../../src/server/config";
import { startServer } from "../../src/server/start";
import { apiAt, SECRETS } from "./api";

export async function asSuperuser(statement) {
  const client = new pg.Client(inject("postgresUrl"));
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The settings for an empty database, on whichever engine this run is for. */
export async function freshDatabase() {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  if (inject("postgresUrl")) {
    await asSuperuser(`create database ${name}`);
    return { DATABASE_URL: new URL(name, inject("postgresUrl")).href };
  }
  const { root, template } = inject("embedded");
  cpSync(template, join(root, name), { recursive: true });
  return { DATA_DIR: join(root, name) };
}

export async function serve(env, options) {
  const server = await startServer(
    readConfig({ PORT: "0", DEMO_ACTIVITY: "off", LOG_LEVEL: "warn", ...SECRETS, ...env }),
    options,
  );
  const api = apiAt(server.url);
  await api.settings({ botCheck: false, rateLimit: false });
  await api.stopCounting();
  const query = async (statement) => (await sql.raw(statement).execute(server.context.db)).rows;
  return { ...api, ...server, env, query };
}

/** One server for the tests of a file. The object is filled in before they run. */
export function withServer(env = {}) {
  const server = {};
  beforeAll(
    async () => void Object.assign(server, await serve({ ...(await freshDatabase()), ...env })),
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
