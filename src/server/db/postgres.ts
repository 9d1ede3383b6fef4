import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { StartupError } from "../startup-error";
import type { Channel, Database } from "./database";
import type { Db, Tables } from "./schema";

const CHANNEL = "riverboat";
const CONNECT_TIMEOUT_MS = 5_000;
const KEEP_ALIVE_MS = 10_000;
const RELISTEN_MS = 1_000;

/** A broken connection also fails its query, which is where it is dealt with. */
const ignore = (): undefined => undefined;

/** LISTEN needs a connection of its own, which is opened again whenever it is lost. */
function notifyChannel(db: Db, settings: pg.ClientConfig): Channel & { close(): Promise<void> } {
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
    async close() {
      closed = true;
      clearTimeout(retry);
      await client?.end();
    },
  };
}

export async function openPostgres(connectionString: string, poolSize?: number): Promise<Database> {
  const settings = {
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    fallback_application_name: "riverboat",
  };
  const types = new pg.TypeOverrides();
  // As PGlite does. The ledger keeps every figure within the safe integers.
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({ ...settings, types, max: poolSize });
  pool.on("error", ignore);
  pool.on("connect", (client) => client.on("error", ignore));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await db.destroy();
    throw new StartupError("DATABASE_URL cannot be reached", error);
  }

  const channel = notifyChannel(db, settings);
  return { db, channel, close: () => channel.close().then(() => db.destroy()) };
}

/** Whether an error says that the database is out of reach, and not that a query was wrong. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "", severity } = error as Partial<pg.DatabaseError>;
  return (
    severity === "FATAL" ||
    (error as NodeJS.ErrnoException).syscall === "connect" ||
    /^(08|53|57P|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH)/.test(code) ||
    /Connection terminated|timeout exceeded when trying to connect|not queryable/.test(
      error.message,
    )
  );
}
