import type { ColumnType, Generated, Selectable } from "kysely";
import type { Bet } from "../../protocol/sandbox/engines/round";
import type { Db } from "../db/schema";

type Json<T> = ColumnType<T, string, never>;

interface TablesTable {
  id: Generated<string>;
  game_code: string;
  game_token: string | null;
  credit: number | null;
  nonce: Generated<number>;
  server_seed: string;
  used_at: Generated<Date>;
}

interface PlaysTable {
  id: Generated<string>;
  table_id: string;
  nonce: number;
  server_seed: string;
  client_seed: string;
  bet: Json<Bet>;
  stake: number;
  draws: Json<number[]>;
  payout: number;
  /** While it is `drawn`, the stake may or may not have been taken, and the result is secret. */
  stage: Generated<"drawn" | "staked" | "paid">;
  started_at: Generated<Date>;
}

export type TableRow = Selectable<TablesTable>;
export type PlayRow = Selectable<PlaysTable>;

export function withSandboxTables(db: Db) {
  return db.withTables<{ sandbox_tables: TablesTable; sandbox_plays: PlaysTable }>();
}
export type SandboxDb = ReturnType<typeof withSandboxTables>;
