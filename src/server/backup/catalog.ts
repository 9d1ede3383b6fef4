import { sql } from "kysely";
import type { Db } from "../db/schema";

// A backup asks the database what it holds, so a new table needs no change here.

const IN_OUR_SCHEMA = sql`(select oid from pg_namespace where nspname = current_schema())`;
const BOOKKEEPING = ["kysely_migration", "kysely_migration_lock"];

/** What an extension brought belongs to the extension. */
const isOurs = (oid: string) =>
  sql`not exists (select from pg_depend where objid = ${sql.ref(oid)} and deptype in ('e', 'i'))`;

export interface StoredTable {
  readonly name: string;
  /** Without the computed ones. */
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

export async function listTables(db: Db): Promise<StoredTable[]> {
  const { rows } = await sql<StoredTable>`
    select c.relname::text as name, (
      select json_agg(
        json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum)
      from pg_attribute
      where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''
    ) as columns
    from pg_class c
    where relnamespace = ${IN_OUR_SCHEMA} and relkind = 'r' and ${isOurs("c.oid")}
    order by 1`.execute(db);
  return rows.filter(({ name }) => !BOOKKEEPING.includes(name));
}

/** The last value of each sequence that has given one. */
export async function readSequences(db: Db): Promise<Record<string, string>> {
  const { rows } = await sql<{ name: string; value: string }>`
    select sequencename::text as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null`.execute(db);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** Every value then has one text form, which reads back to the same value on either engine. */
export async function fixTextForms(trx: Db): Promise<void> {
  await sql`select set_config(name, value, true) from (values
    ('timezone', 'UTC'), ('datestyle', 'ISO, YMD'), ('intervalstyle', 'postgres'),
    ('extra_float_digits', '3'), ('bytea_output', 'hex')) setting (name, value)`.execute(trx);
}

async function runEach(trx: Db, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(trx);
}

/** Drops the tables, views, sequences, functions and types. The schema and its grants stay. */
export async function dropEverything(trx: Db): Promise<void> {
  const { rows } = await sql<{ statement: string }>`
    select format('drop %s if exists %s cascade', case relkind
      when 'v' then 'view' when 'm' then 'materialized view' when 'S' then 'sequence' else 'table' end,
      oid::regclass) as statement
    from pg_class
    where relnamespace = ${IN_OUR_SCHEMA} and relkind in ('r', 'v', 'm', 'S') and ${isOurs("oid")}
    union all
    select format('drop routine if exists %s cascade', oid::regprocedure) from pg_proc
    where pronamespace = ${IN_OUR_SCHEMA} and ${isOurs("oid")}
    union all
    select format('drop type if exists %s cascade', oid::regtype) from pg_type
    where typnamespace = ${IN_OUR_SCHEMA} and ${isOurs("oid")}`.execute(trx);
  await runEach(
    trx,
    rows.map(({ statement }) => statement),
  );
}

/**
 * Lets `load` fill the tables in any order, as their owner and no superuser. The foreign keys are
 * added again afterwards, which checks every row against them.
 */
export async function withoutGuards(trx: Db, load: () => Promise<void>): Promise<void> {
  const { rows } = await sql<{ off: string; on: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
      format('alter table %s add constraint %I %s',
        conrelid::regclass, conname, pg_get_constraintdef(oid)) as on
    from pg_constraint where connamespace = ${IN_OUR_SCHEMA} and contype = 'f'
    union all
    select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger join pg_class c on c.oid = tgrelid
    where relnamespace = ${IN_OUR_SCHEMA} and not tgisinternal`.execute(trx);

  await runEach(
    trx,
    rows.map(({ off }) => off),
  );
  await load();
  await runEach(
    trx,
    rows.map(({ on }) => on),
  );
}
