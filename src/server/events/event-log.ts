import { type RawBuilder, sql } from "kysely";
import type { EventDraft, EventType, LiveEvent, WalletEventType } from "../../protocol/events";
import { MAX_BATCH } from "../../protocol/live/socket";
import type { BadgeName } from "../../protocol/live/member-state";
import type { Db } from "../db/schema";
import type { Services, Tx } from "../services";
import type { Logged } from "../cluster/wakeups";

const RETENTION_MS = 7 * 24 * 60 * 60 * 1000;
const PRUNE_CHUNK = 5_000;

async function append(
  tx: Tx,
  memberId: string,
  event: string | RawBuilder<unknown>,
  badges: string | null,
): Promise<void> {
  const { rows } = await sql<{ logged: Logged }>`
    select newest_event(${memberId}) as logged
    from append_event(${memberId}, ${event}, ${tx.now}, false, ${badges})`.execute(tx.db);
  for (const { logged } of rows) tx.announce(logged);
}

/** Logs an event that moves no money. `badges` holds the counts that it changes, at their new values. */
export async function appendEvent(
  tx: Tx,
  memberId: string,
  event: EventDraft<Exclude<EventType, WalletEventType>>,
  badges?: Partial<Record<BadgeName, number>>,
): Promise<void> {
  await append(tx, memberId, JSON.stringify(event), badges ? JSON.stringify(badges) : null);
}

/**
 * Logs an event whose type always carries a wallet, for a step that moved no money. The wallet
 * keeps its version. The member must be locked.
 */
export async function appendWalletEvent(
  tx: Tx,
  memberId: string,
  event: EventDraft<WalletEventType>,
): Promise<void> {
  const withWallet = sql`jsonb_set(${JSON.stringify(event)}, '{data,wallet}', wallet_of(${memberId}))`;
  await append(tx, memberId, withWallet, null);
}

export interface LogPage {
  readonly epoch: string;
  readonly head: number;
  readonly events: LiveEvent[];
}

/** `after` is null to read nothing but the head. */
export interface LogQuery {
  readonly memberId: string;
  readonly after: number | null;
}

/** The next batch for each of many readers, in their order, in one statement. */
export async function readLogs(db: Db, queries: readonly LogQuery[]): Promise<LogPage[]> {
  const { rows } = await sql<LogPage>`
    select i.epoch, m.event_seq as head, (
      select coalesce(json_agg(e order by e.seq), '[]') from (
        select seq, type, iso_time(at) as at, data
        from events
        where member_id = m.id and seq > q.after and seq <= q.after + ${MAX_BATCH}
      ) e
    ) as events
    from unnest(
      ${queries.map(({ memberId }) => memberId)}::uuid[], ${queries.map(({ after }) => after)}::bigint[]
    ) with ordinality q (member_id, after, position)
    left join members m on m.id = q.member_id
    cross join installation i
    order by q.position`.execute(db);
  return rows;
}

/** Whether the page really goes on from `after`. It does not if those events have been pruned. */
export function continuesFrom(after: number, { head, events }: LogPage): boolean {
  return events.length === Math.min(head - after, MAX_BATCH);
}

/** Drops events older than seven days, always from the start of a log so that none gets a hole. */
export async function pruneEvents({ db, clock }: Services): Promise<void> {
  const cutoff = new Date(clock.now().getTime() - RETENTION_MS);
  for (;;) {
    const { numAffectedRows } = await sql`
      delete from events e
      using (
        select member_id, max(seq) as seq
        from (select member_id, seq from events where at < ${cutoff} order by at limit ${PRUNE_CHUNK}) old
        group by member_id
      ) newest_old
      where e.member_id = newest_old.member_id and e.seq <= newest_old.seq`.execute(db);
    if (!numAffectedRows) return;
  }
}
