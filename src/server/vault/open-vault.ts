import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../db/schema";
import { modeOf } from "../installation";
import { StartupError } from "../startup-error";
import { type KeyConfig, secretsOf, unwrapKey, wrapKey } from "./data-key";
import { dropPlainCopies, encryptStored } from "./encrypt-stored";
import { Vault } from "./vault";

const HOLDER = "the database";

/** Nothing, if the database has no key yet. It may be of an earlier release. */
export async function wrappedKeyOf(db: Db): Promise<string | undefined> {
  const { rows } = await sql<{ wrapped: string | null }>`
    select to_jsonb(i) ->> 'data_key' as wrapped from installation i`.execute(db);
  return rows[0]?.wrapped ?? undefined;
}

/** Refuses a wrong key. It only reads, and so can come before the migrations. */
export async function checkKey(db: Db, config: KeyConfig): Promise<void> {
  if ((await modeOf(db)) !== config.mode) return;
  const wrapped = await wrappedKeyOf(db);
  if (wrapped) unwrapKey(wrapped, config, HOLDER);
}

/**
 * Opens the database's key, and wraps it anew if its secret has changed. A database that has none
 * gets one, in the transaction that encrypts what it holds.
 */
export async function openVault(db: Db, config: KeyConfig): Promise<Vault> {
  const [current] = secretsOf(config);
  if (!current) throw new StartupError("DATA_KEY: production needs it, or else OPERATOR_KEY");

  const { vault, isNew } = await db.transaction().execute(async (trx) => {
    const { data_key } = await trx
      .selectFrom("installation")
      .select("data_key")
      .forUpdate()
      .executeTakeFirstOrThrow();
    const found = data_key === null ? undefined : unwrapKey(data_key, config, HOLDER);
    const key = found?.key ?? randomBytes(32);
    const opened = new Vault(key);
    if (!found) await encryptStored(trx, opened);
    if (found?.secret !== current)
      await trx
        .updateTable("installation")
        .set({ data_key: wrapKey(key, current) })
        .execute();
    return { vault: opened, isNew: !found };
  });
  if (isNew) await dropPlainCopies(db);
  return vault;
}
