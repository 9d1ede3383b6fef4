import { type RawBuilder, sql } from "kysely";
import type { Module } from "../modules/module";
import type { Db } from "./schema";

/** In the database's real time, as logins and keys are dated. */
const LONG_AGO = sql`now() - interval '90 days'`;
const CHUNK = sql.lit(5_000);
const EVERY_MS = 60 * 60_000;

const PRUNINGS: readonly RawBuilder<unknown>[] = [
  sql`delete from idempotency_keys where ctid = any(array(
    select ctid from idempotency_keys where created_at < ${LONG_AGO} limit ${CHUNK}))`,

  // A vendor needs its token to settle a round, however late, and to repeat that call for a while.
  sql`delete from game_sessions where token_hash = any(array(
    select s.token_hash from game_sessions s join logins l on l.id = s.login_id
    where l.expires_at < ${LONG_AGO} and not exists (
      select from rounds r
      where r.member_id = s.member_id and r.node_id = s.node_id
        and r.stake > 0 and (r.settled_at is null or r.settled_at > ${LONG_AGO})
        and r.created_at < l.expires_at + interval '1 day'
          + (select clock_offset_ms from installation) * interval '1 ms')
    limit ${CHUNK}))`,

  // A member's last ended login stays: it tells that their next one is not their first.
  sql`delete from logins where id = any(array(
    select l.id from logins l
    where l.expires_at < ${LONG_AGO}
      and not exists (select from game_sessions s where s.login_id = l.id)
      and exists (
        select from logins later
        where later.member_id = l.member_id and later.created_at > l.created_at
          and later.expires_at < now())
    limit ${CHUNK}))`,
];

/** Forgets idempotency keys, game sessions and logins 90 days after they were last of use. */
export async function pruneOldRows(db: Db): Promise<void> {
  for (const pruning of PRUNINGS) {
    while ((await pruning.execute(db)).numAffectedRows);
  }
}

export const pruningModule: Module = ({ jobs, db }) => {
  let dueAtMs = 0;
  jobs.add("prune old logins and keys", async () => {
    if (performance.now() < dueAtMs) return;
    await pruneOldRows(db);
    dueAtMs = performance.now() + EVERY_MS;
  });
};
