import pg from "pg";
import { onTestFinished } from "vitest";
import { sha256 } from "../../../src/server/tokens";
import { freshDatabase } from "../../support/server";
import { ourNode } from "./nodes";

export const OPENING_BALANCE = 1_000_000_00;

/** A migrated database with the demo's games, and a way to query it. */
export async function benchDatabase(env) {
  env ??= await freshDatabase();
  await (await ourNode(env)).stop();
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  return { env, query: async (...args) => (await client.query(...args)).rows };
}

/** Moves money to each of these members, through the ledger. */
export function creditEach({ query }, memberIds, amount) {
  return query(
    `select post_transfer(gen_random_uuid()::text, 'adjustment', null, now(), $2::bigint,
      null, 'adjustments', id, 'cash', jsonb_build_object(id, jsonb_build_object(
        'type', 'wallet.changed', 'data', jsonb_build_object('reason', 'adjustment', 'amount', $2::bigint))))
    from unnest($1::uuid[]) id`,
    [memberIds, amount],
  );
}

/** Signed-in members with money and an open game. Each one's id is also their token and game token. */
export async function crowdOf(database, size, { uplineId = null } = {}) {
  const { query } = database;
  const rows = await query(
    `insert into members (username, nickname, type, upline_id, ancestors, created_at)
    select name, name, 0, $2, array_remove(array[$2::uuid], null), now()
    from generate_series(1, $1) n, concat('m', left(md5(random()::text || n), 15)) name
    returning id`,
    [size, uplineId],
  );
  const memberIds = rows.map(({ id }) => id);
  await query(
    `with signed_in as (
      insert into logins (member_id, token_hash, expires_at)
      select *, now() + interval '12 hours' from unnest($1::uuid[], $2::text[])
      returning token_hash, id, member_id
    )
    insert into game_sessions (token_hash, login_id, member_id, node_id)
    select *, '1001' from signed_in`,
    [memberIds, memberIds.map((id) => sha256(id))],
  );
  await creditEach(database, memberIds, OPENING_BALANCE);
  await query("vacuum analyze");
  return memberIds;
}
