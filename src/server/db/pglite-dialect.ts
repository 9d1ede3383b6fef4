import { setImmediate } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  type TransactionSettings,
} from "kysely";

class Connection implements DatabaseConnection {
  constructor(private readonly pglite: PGlite) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // Only `exec` takes several statements at once, as a migration needs.
    const result = parameters.length
      ? await this.pglite.query(sql, [...parameters])
      : (await this.pglite.exec(sql)).at(-1);
    return {
      rows: (result?.rows ?? []) as Row[],
      numAffectedRows: BigInt(result?.affectedRows ?? 0),
    };
  }

  streamQuery(): never {
    throw new Error("The embedded database cannot stream: read it a page at a time");
  }
}

/**
 * PGlite has one connection, so callers queue for it. A query on the outer handle from inside a
 * transaction would therefore wait for ever: use the transaction's own.
 */
class QueueingDriver implements Driver {
  private readonly connection: Connection;
  private queue = Promise.resolve();
  private release: (() => void) | undefined;

  constructor(private readonly pglite: PGlite) {
    this.connection = new Connection(pglite);
  }

  init(): Promise<void> {
    return Promise.resolve();
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const turn = this.queue;
    let release: (() => void) | undefined;
    this.queue = new Promise((resolve) => (release = resolve));
    await turn;
    // PGlite's promises never yield, so without this a busy database would starve every socket.
    await setImmediate();
    this.release = release;
    return this.connection;
  }

  releaseConnection(): Promise<void> {
    this.release?.();
    return Promise.resolve();
  }

  beginTransaction(_connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    const { isolationLevel = "read committed", accessMode = "read write" } = settings;
    return this.run(`start transaction isolation level ${isolationLevel} ${accessMode}`);
  }

  commitTransaction(): Promise<void> {
    return this.run("commit");
  }

  rollbackTransaction(): Promise<void> {
    return this.run("rollback");
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    await this.pglite.close();
    await this.releaseConnection();
  }

  private async run(statement: string): Promise<void> {
    await this.connection.executeQuery(CompiledQuery.raw(statement));
  }
}

export function pgliteDialect(pglite: PGlite): Dialect {
  return {
    createDriver: () => new QueueingDriver(pglite),
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}
