import { sql } from "kysely";
import { sha256 } from "../tokens";
import type { Db } from "./schema";

// SQL functions are source files beside the code that calls them. A migration cannot use them.
const files = import.meta.glob<string>(["../**/*.sql", "!**/migrations/*"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const TYPE = /^create type [^;]*;/gm;
const whole = Object.values(files).sort().join("\n");
/** Types come first, and a body is checked when it is first run. So no file depends on their order. */
const source = [...(whole.match(TYPE) ?? []), whole.replace(TYPE, "")].join("\n");

/** Kept as a comment on the migrations' table, and so out of backups. */
interface Applied {
  readonly digest: string;
  readonly names: readonly string[];
}

const current: Applied = {
  digest: sha256(source),
  names: source.match(/(?<=^create (?:function|type) )\w+/gm) ?? [],
};

async function readApplied(trx: Db): Promise<Applied | null> {
  const { applied } = await trx
    .selectNoFrom(
      sql<Applied | null>`obj_description('kysely_migration'::regclass, 'pg_class')::json`.as(
        "applied",
      ),
    )
    .executeTakeFirstOrThrow();
  return applied;
}

/** Replaces the database's functions if they are not this release's. The schema must be locked. */
export async function applyFunctions(trx: Db): Promise<void> {
  const applied = await readApplied(trx);
  if (applied?.digest === current.digest) return;

  const names = [...(applied?.names ?? []), ...current.names];
  const { rows: drops } = await sql<{ statement: string }>`
    select format('drop function if exists %s cascade;', oid::regprocedure) as statement
    from pg_proc where pronamespace = current_schema()::regnamespace and proname = any(${names})
    union all
    select format('drop type if exists %s cascade;', oid::regtype)
    from pg_type where typnamespace = current_schema()::regnamespace and typname = any(${names})
  `.execute(trx);

  const script = [
    "set local check_function_bodies = off;",
    ...drops.map(({ statement }) => statement),
    source,
  ];
  await sql.raw(script.join("\n")).execute(trx);
  await sql`comment on table kysely_migration is ${sql.lit(JSON.stringify(current))}`.execute(trx);
}
