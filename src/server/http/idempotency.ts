import { sql } from "kysely";
import { withoutPasswords } from "../../protocol/call";
import { refusal } from "../../protocol/errors";
import type { Db } from "../db/schema";
import { CHUNK, LONG_AGO } from "../jobs/pruning";
import type { Tx } from "../services";
import { sha256 } from "../tokens";

export interface KeyName {
  readonly caller: string;
  readonly call: string;
  readonly key: string;
}

export interface KeyUse extends KeyName {
  readonly fingerprint: string;
}

/** Stands for a parsed request, whose fields are in the schema's order. Passwords are left out. */
export function fingerprintOf(request: object): string {
  return sha256(withoutPasswords(request));
}

export function findKey(
  db: Db,
  { caller, call, key }: KeyName,
): Promise<{ fingerprint: string; result: unknown } | undefined> {
  return db
    .selectFrom("idempotency_keys")
    .select(["fingerprint", "result"])
    .where((where) => where.and({ caller, call, key }))
    .executeTakeFirst();
}

/** What this key's first use returned, if it committed. Another body under the same key is refused. */
export async function earlierResult(db: Db, use: KeyUse): Promise<{ result: unknown } | undefined> {
  const earlier = await findKey(db, use);
  if (earlier && earlier.fingerprint !== use.fingerprint) throw refusal("idempotency_conflict");
  return earlier;
}

/**
 * Does the work and records its result in one transaction, so a key is used up only by what
 * committed. A second request with the key waits on the first one's row, then returns its result.
 */
export async function onceFor<T>(tx: Tx, use: KeyUse, work: (tx: Tx) => Promise<T>): Promise<T> {
  const claimed = await tx.db
    .insertInto("idempotency_keys")
    .values({ ...use, result: null })
    .onConflict((conflict) => conflict.doNothing())
    .returning("key")
    .executeTakeFirst();
  if (!claimed) return (await earlierResult(tx.db, use))?.result as T;

  const result = await work(tx);
  const { caller, call, key } = use;
  await tx.db
    .updateTable("idempotency_keys")
    .set({ result: JSON.stringify(result) })
    .where((where) => where.and({ caller, call, key }))
    .execute();
  return result;
}

export const OLD_KEYS = sql`delete from idempotency_keys where ctid = any(array(
    select ctid from idempotency_keys where created_at < ${LONG_AGO} limit ${CHUNK}))`;
