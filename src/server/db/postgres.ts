import { sql } from "kysely";
import pg from "pg";
import { StartupError } from "../startup-error";
import type { Channel, Database } from "./database";
import { laneLimits } from "./lanes";
import { hangUp, ignore, Pools, SILENT } from "./pools";
import type { Db } from "./schema";

const CHANNEL = "riverboat";
const CONNECT_TIMEOUT_MS = 5_000;
const KEEP_ALIVE_MS = 10_000;
const RELISTEN_MS = 1_000;

/** LISTEN needs a connection of its own, which is opened again whenever it is lost. */
function notifyChannel(
  db: Db,
  settings: pg.ClientConfig,
): Channel & Record<"reconnect" | "close", () => void> {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  function listen(onPayload: (payload: string) => void): void {
    const next = (client = new pg.Client(settings));
    next.on("error", ignore);
    next.on("notification", ({ payload }) => onPayload(payload ?? ""));
    next.once("end", () => {
      if (!closed) retry = setTimeout(listen, RELISTEN_MS, onPayload);
    });
    next
      .connect()
      .then(() => next.query(`listen ${CHANNEL}`))
      .catch(() => next.end());
  }

  return {
    listen,
    async send(payload) {
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(db);
    },
    reconnect() {
      if (client) hangUp(client);
    },
    close() {
      closed = true;
      clearTimeout(retry);
      void client?.end();
    },
  };
}

/** `sslmode` means what it does to psql. The driver would verify always, and never do without TLS. */
async function asPsqlReads(databaseUrl: string): Promise<string> {
  const [, mode] = /[?&]sslmode=([\w-]+)/.exec(databaseUrl) ?? [];
  if (mode === undefined || mode === "no-verify") return databaseUrl;
  const withMode = (chosen: string): string =>
    `${databaseUrl.replace(`sslmode=${mode}`, `sslmode=${chosen}`)}&uselibpqcompat=true`;
  if (mode !== "prefer" && mode !== "allow") return withMode(mode);

  const probe = new pg.Client({
    connectionString: withMode("prefer"),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  const refusal: unknown = await probe
    .on("error", ignore)
    .connect()
    .then(() => probe.end(), String);
  return withMode(String(refusal).includes("does not support SSL") ? "disable" : "prefer");
}

export async function openPostgres(databaseUrl: string, poolSize = 10): Promise<Database> {
  const settings = {
    connectionString: await asPsqlReads(databaseUrl),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    fallback_application_name: "riverboat",
  };
  const pools = new Pools(settings, () => channel.reconnect());
  const db = pools.open();
  const limits = laneLimits(poolSize);
  const lanes = {
    calls: pools.open(limits.calls),
    bets: pools.open(limits.bets),
    teams: pools.open(limits.teams),
    reports: pools.open(limits.reports),
    jobs: pools.open(limits.jobs),
  };
  const channel = notifyChannel(lanes.calls, settings);

  async function close(): Promise<void> {
    channel.close();
    await Promise.all([db, ...Object.values(lanes)].map((handle) => handle.destroy()));
  }
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await close();
    throw new StartupError("DATABASE_URL cannot be reached", error);
  }
  return { db, lanes, channel, close };
}

/** Whether an error says that the database is out of reach or too busy, and not that a query was wrong. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "", severity } = error as Partial<pg.DatabaseError>;
  return (
    severity === "FATAL" ||
    (error as NodeJS.ErrnoException).syscall === "connect" ||
    error.message === SILENT ||
    /^(08|25P03|40P01|53|55P03|57|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH)/.test(
      code,
    ) ||
    /Connection terminated|timeout expired|timeout exceeded when trying to connect|not queryable/.test(
      error.message,
    )
  );
}

/** Whether the database is at work, and has itself refused a statement, so that none of it was done. */
export function wasUndone(error: unknown): boolean {
  const { severity, code = "" } = error as Partial<pg.DatabaseError>;
  return severity === "ERROR" && !/^(08|53|57)/.test(code);
}
