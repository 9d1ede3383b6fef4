import { sql } from "kysely";
import type { Db } from "../db/schema";
import { numberColumns } from "./payout-number";
import type { Vault } from "./vault";

const ROWS_PER_BATCH = 1_000;

const SECRET_COLUMNS = [
  { table: "members", column: "totp_secret" },
  { table: "operators", column: "totp_secret" },
  { table: "payout_accounts", column: "number" },
] as const;

/** Sets the columns that `change` makes of each row's secret. */
async function rewrite(
  trx: Db,
  { table, column }: (typeof SECRET_COLUMNS)[number],
  change: (plain: string) => object,
): Promise<void> {
  await sql`declare plain no scroll cursor for
    select id, ${sql.id(column)} as value from ${sql.id(table)} where ${sql.id(column)} <> ''`.execute(
    trx,
  );
  for (;;) {
    const { rows } = await sql<{ id: string; value: string }>`
      fetch ${sql.lit(ROWS_PER_BATCH)} from plain`.execute(trx);
    const changed = rows.map(({ id, value }) => ({ id, ...change(value) }));
    if (!changed[0]) break;
    const names = Object.keys(changed[0]).filter((name) => name !== "id");
    await sql`update ${sql.id(table)} t
      set ${sql.join(names.map((name) => sql`${sql.id(name)} = r.${sql.id(name)}`))}
      from json_populate_recordset(null::${sql.id(table)}, ${JSON.stringify(changed)}::text::json) r
      where t.id = r.id`.execute(trx);
  }
  await sql`close plain`.execute(trx);
}

/** Encrypts the secrets of a database that has had no key so far. */
export async function encryptStored(trx: Db, vault: Vault): Promise<void> {
  for (const place of SECRET_COLUMNS) {
    await rewrite(trx, place, (plain) =>
      place.column === "number"
        ? numberColumns(vault, plain)
        : { totp_secret: vault.encrypt(plain) },
    );
  }
}

/** The old rows and their statistics would stay in the database's files. Not for a transaction. */
export async function dropPlainCopies(db: Db): Promise<void> {
  const tables = [...SECRET_COLUMNS.map(({ table }) => table), "codes"];
  await sql`vacuum (full, analyze) ${sql.join(tables.map((table) => sql.id(table)))}`.execute(db);

  // Only a superuser can clear the former statistics and the write-ahead log.
  const { rows } = await sql`select where current_setting('is_superuser')::boolean`.execute(db);
  if (rows.length === 0) return;
  await sql`vacuum full pg_statistic`.execute(db);
  await sql`select pg_switch_wal()`.execute(db);
  await sql`checkpoint`.execute(db);
}
