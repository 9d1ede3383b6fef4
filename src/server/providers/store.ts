import { sql } from "kysely";
import { DAY_MS } from "../periods";
import type { Services } from "../services";
import type { ProviderKit } from "./kit";

const MAX_KEY_LENGTH = 200;
const MAX_VALUE_BYTES = 16 * 1024;

export function openStore({ db, vault, clock }: Services, provider: string): ProviderKit["store"] {
  function named(key: string): { provider: string; key: string } {
    if (key.length > MAX_KEY_LENGTH)
      throw new Error(`A key of the store has at most ${MAX_KEY_LENGTH} characters`);
    return { provider, key };
  }

  return {
    async get(key) {
      const row = await db
        .selectFrom("provider_store")
        .select("value")
        .where((where) => where.and(named(key)))
        .where(sql<Date>`coalesce(expires_at, 'infinity')`, ">", clock.now())
        .executeTakeFirst();
      return row && (JSON.parse(vault.decrypt(row.value)) as unknown);
    },
    async set(key, value, { keepDays } = {}) {
      const text = JSON.stringify(value ?? null);
      if (Buffer.byteLength(text) > MAX_VALUE_BYTES)
        throw new Error(`A value of the store has at most ${MAX_VALUE_BYTES} bytes of JSON`);
      const expires_at = keepDays ? new Date(clock.now().getTime() + keepDays * DAY_MS) : null;
      const entry = { value: vault.encrypt(text), expires_at };
      await db
        .insertInto("provider_store")
        .values({ ...named(key), ...entry })
        .onConflict((conflict) => conflict.columns(["provider", "key"]).doUpdateSet(entry))
        .execute();
    },
    async delete(key) {
      await db
        .deleteFrom("provider_store")
        .where((where) => where.and(named(key)))
        .execute();
    },
  };
}

export async function pruneStore({ db, clock }: Services): Promise<void> {
  await db.deleteFrom("provider_store").where("expires_at", "<=", clock.now()).execute();
}
