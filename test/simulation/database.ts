import { hash } from "node:crypto";
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";

/**
 * PostgreSQL's own clock and chance, replaced before the schema binds to them. Its clock only ages
 * logins and codes, and stands still.
 */
const standIns = (startMs) => `
  create schema simulated;
  create sequence simulated.draws;
  create function simulated.gen_random_uuid() returns uuid
    return md5(nextval('simulated.draws')::text)::uuid;
  create function simulated.now() returns timestamptz stable
    return timestamptz '${new Date(startMs).toISOString()}';
  create function simulated.clock_timestamp() returns timestamptz
    return simulated.now() + nextval('simulated.draws') * interval '1 microsecond';
  set search_path = public, simulated, pg_catalog;
  set jit = off;
  set plan_cache_mode = force_generic_plan;
  set synchronous_commit = off`;

const lost = () => Object.assign(new Error("Connection terminated"), { code: "ECONNRESET" });

/** One connection to PostgreSQL, lent to one transaction or statement at a time in a seeded order. */
export class SharedDatabase {
  /** Settles when the statement that is running has. */
  statement = undefined;
  waiting = [];
  isLent = false;

  static async open(url, startMs) {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    const client = new pg.Client({ connectionString: url, types });
    await client.connect();
    await client.query(standIns(startMs));
    return Object.assign(new SharedDatabase(), { client });
  }

  serveOne(dice) {
    if (this.isLent || this.waiting.length === 0) return false;
    this.isLent = true;
    this.waiting.splice(dice.between(0, this.waiting.length - 1), 1)[0]();
    return true;
  }

  /** `owner` is told of each statement that has run. Once it `isDead`, it can only roll back. */
  handleFor(owner = {}) {
    const query = (text, values) => {
      if (owner.isDead && text !== "rollback") return Promise.reject(lost());
      const running = this.client.query({
        text,
        values,
        name: values?.length && hash("md5", text),
      });
      const statement = (this.statement = running
        .catch(() => undefined)
        .then(() => {
          if (this.statement === statement) this.statement = undefined;
          owner.afterStatement?.(text);
        }));
      return statement.then(() => running);
    };
    const connection = { query, release: () => (this.isLent = false) };
    const connect = () => new Promise((resolve) => this.waiting.push(() => resolve(connection)));
    return new Kysely({ dialect: new PostgresDialect({ pool: { connect } }) });
  }

  /** Drops whatever a history has left under way. */
  async abandon() {
    do await this.client.query("select");
    while (this.statement);
    if (this.isLent) await this.client.query("rollback");
    [this.waiting, this.isLent] = [[], false];
  }

  /** Keeps the present contents, for every history to start from. */
  async save() {
    const list = async (text) => (await this.client.query(text)).rows;
    const tables = await list(`
      select table_name as name, string_agg(quote_ident(column_name), ', ') as columns
      from information_schema.columns join pg_tables on (tablename, schemaname) = (table_name, table_schema)
      where table_schema = 'public' and is_generated = 'NEVER' group by 1 order by 1`);
    const sequences = await list(
      "select sequencename as name, last_value from pg_sequences where schemaname = 'public'",
    );
    const refills = [];
    for (const { name, columns } of tables) {
      await list(`alter table ${name} set (autovacuum_enabled = off)`);
      const copy = `create table simulated.saved_${name} as select ${columns} from ${name}`;
      if ((await this.client.query(copy)).rowCount > 0)
        refills.push(
          `insert into ${name} (${columns}) overriding system value table simulated.saved_${name}`,
        );
    }
    this.restoring = [
      "set local session_replication_role = replica",
      `truncate ${tables.map(({ name }) => name)}`,
      ...refills,
      ...sequences.map(
        ({ name, last_value }) => `select setval('${name}', ${last_value ?? 1}, ${!!last_value})`,
      ),
    ].join(";\n");
  }

  /** Truncating also gives the rows their first places again, on which unsorted answers depend. */
  async restore(seed) {
    await this.client.query(
      `${this.restoring}; select setval('simulated.draws', ${seed + 1}00000)`,
    );
  }

  close() {
    return this.client.end();
  }
}
