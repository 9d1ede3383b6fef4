import type { ColumnType, Generated, Kysely } from "kysely";
import type { Settings } from "../../protocol/settings";
import type { Mode } from "../config";

/** A `jsonb` column is written as JSON text and read as a value. */
export type Json<T> = ColumnType<T, string | null, string>;

export interface Secrets {
  readonly operatorKey: string;
  readonly webhookSecret: string;
}

/**
 * The tables that TypeScript queries. Each module adds its own in its `tables.ts`. The ledger's are
 * written by SQL functions alone.
 */
export interface Tables {
  installation: {
    mode: Mode;
    epoch: Generated<string>;
    clock_offset_ms: Generated<number>;
    settings: Json<Partial<Settings>>;
    demo_secrets: Json<Secrets | null>;
    /** The vault's key, wrapped. Null until a server has encrypted the secrets. */
    data_key: string | null;
  };
  idempotency_keys: {
    caller: string;
    call: string;
    key: string;
    fingerprint: string;
    result: Json<unknown>;
  };
  transfers: { id: Generated<number> };
}

export type Db = Kysely<Tables>;
