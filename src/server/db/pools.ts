import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { cancelStatement } from "./cancel";
import { IDLE_TRANSACTION_MS, type LaneLimits } from "./lanes";
import type { Db, Tables } from "./schema";

/** The database should have cancelled the statement by then, so the connection has gone silent. */
const SILENCE_MS = 1_000;
export const SILENT = "Query read timeout";
/** A new connection must compile every SQL function again, which slows the first bets after a lull. */
const KEPT_IDLE_MS = 2 * 60_000;

/** A broken connection also fails its query, which is where it is dealt with. */
export const ignore = (): undefined => undefined;

export function hangUp(client: pg.Client): void {
  client.connection.stream.destroy();
}

/**
 * Set in each transaction, since a connection pooler would not keep them for the session. Compiling
 * a large team's query to machine code takes longer than running it.
 */
const beginWith = ({ lockMs, statementMs }: LaneLimits): string =>
  `begin; set local lock_timeout = ${lockMs}; set local statement_timeout = ${statementMs};
  set local idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS}; set local jit = off`;

/** A node's connections to PostgreSQL. */
export class Pools {
  /** The idle ones, and those with no time limit: neither would find out that they have gone silent. */
  private readonly unwatched = new Set<pg.Client>();
  private readonly types = new pg.TypeOverrides();

  constructor(
    private readonly settings: pg.ClientConfig,
    private readonly onSilence: () => void,
  ) {
    // As PGlite does. The ledger keeps every figure within the safe integers.
    this.types.setTypeParser(pg.types.builtins.INT8, Number);
  }

  /** With no limits, it is for work that may take any time, such as a migration or a backup. */
  open(limits?: LaneLimits): Db {
    const pool = new pg.Pool({
      ...this.settings,
      types: this.types,
      ...(limits && {
        max: limits.connections,
        idleTimeoutMillis: KEPT_IDLE_MS,
        connectionTimeoutMillis: limits.connectMs,
        query_timeout: limits.statementMs + SILENCE_MS,
      }),
    });
    pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
    pool.on("release", (_error, client) => this.unwatched.add(client));
    pool.on("acquire", (client) => this.unwatched[limits ? "delete" : "add"](client));
    pool.on("remove", (client) => this.unwatched.delete(client));

    const limited = limits && {
      connect: async () => this.limited(await pool.connect(), limits),
      end: () => pool.end(),
    };
    return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: limited ?? pool }) });
  }

  private limited(client: pg.PoolClient, limits: LaneLimits): PostgresPoolClient {
    let isInTransaction = false;
    let isSpoiled = false;

    const send = (text: string, values?: unknown[]) =>
      client.query(text, values).catch((error: unknown) => {
        if ((error as Error).message === SILENT) {
          // After a failover the others are silent too, and each would cost a call to find out.
          isSpoiled = true;
          [client, ...this.unwatched].forEach(hangUp);
          this.onSilence();
        }
        throw error;
      });

    /** Outside a transaction the database knows of no limit. */
    function sendAlone(text: string, values?: unknown[]): Promise<unknown> {
      const timer = setTimeout(() => {
        isSpoiled = true;
        cancelStatement(client, SILENCE_MS);
      }, limits.statementMs);
      return send(text, values).finally(() => clearTimeout(timer));
    }

    async function query(text: string, values?: unknown[]): Promise<unknown> {
      if (text === "begin") {
        isInTransaction = true;
        return send(beginWith(limits));
      }
      if (isInTransaction) return send(text, values);
      if (!limits.wrapsStatements) return sendAlone(text, values);
      await send(beginWith(limits));
      // Committing a transaction that has failed rolls it back.
      return send(text, values).finally(() => send("commit"));
    }
    return { query, release: () => client.release(isSpoiled) } as PostgresPoolClient;
  }
}
