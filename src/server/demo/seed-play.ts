import { randomInt, randomUUID } from "node:crypto";
import { sql } from "kysely";
import { periodAt } from "../periods";
import { SANDBOX } from "../sandbox/provider";
import type { Tx } from "../services";

export interface PastRound {
  readonly memberId: string;
  readonly joinedAt: Date;
  readonly game: { readonly node_id: string; readonly name: string };
  readonly stake: number;
  readonly payout: number;
  readonly at: Date;
}

interface Move {
  readonly key: string;
  readonly reason: "deposit" | "bet" | "win";
  readonly remark?: string;
  readonly member: string;
  /** What it does to the member's balance. */
  readonly change: number;
  readonly at: Date;
}

const DEPOSIT_STEP = 500_00;
const OPENING_DEPOSIT = 15_000_00;
const ROUNDS_PER_DEPOSIT = 15;
const asJson = (rows: readonly object[]) => sql`${JSON.stringify(rows)}::text::jsonb`;

/** A member deposits on joining, now and then, and whenever a stake is more than they have. */
function movesOf(rounds: readonly PastRound[]): Move[] {
  const balances = new Map<string, number>();
  return rounds.flatMap(({ memberId: member, joinedAt, game, stake, payout, at }) => {
    const opening = balances.has(member) ? 0 : OPENING_DEPOSIT;
    const balance = balances.get(member) ?? opening;
    const topsUp = balance < stake || randomInt(ROUNDS_PER_DEPOSIT) === 0;
    const deposit = topsUp ? Math.ceil((stake * 2) / DEPOSIT_STEP) * DEPOSIT_STEP : 0;
    balances.set(member, balance + deposit - stake + payout);

    const id = randomUUID();
    const moves: Move[] = [
      { key: `deposit:${randomUUID()}`, reason: "deposit", change: opening, member, at: joinedAt },
      { key: `deposit:${id}`, reason: "deposit", change: deposit, member, at },
      { key: `seed:bet:${id}`, reason: "bet", remark: game.name, change: -stake, member, at },
      { key: `seed:win:${id}`, reason: "win", remark: game.name, change: payout, member, at },
    ];
    return moves.filter(({ change }) => change !== 0);
  });
}

/** What `post_transfer` would have written, for members who have no money and no events yet. */
async function postInBulk({ db }: Tx, moves: readonly Move[]): Promise<void> {
  await sql`
    with moves as (
      select * from jsonb_to_recordset(${asJson(moves.map((move, n) => ({ ...move, n })))})
        as m (n int, key text, reason text, remark text, member uuid, change bigint, at timestamptz)
    ), posted as (
      insert into transfers (key, reason, remark, amount, at)
      select key, reason, remark, abs(change), at from moves order by n
      returning id, key
    ), ordered as (
      insert into deposits (id, member_id, channel, amount, status, payment_url, created_at, closed_at)
      select split_part(key, ':', 2)::uuid, member, ${SANDBOX}, change, 'credited', '', at, at
      from moves where reason = 'deposit'
    ), held as (
      insert into balances (member_id, account, amount)
      select member, 'cash', sum(change) from moves group by member
    )
    insert into entries (transfer_id, member_id, account, amount, balance_after, at)
    select id, member, 'cash', change, sum(change) over (partition by member order by id), at
    from posted join moves using (key)
    union all
    select id, null, case reason when 'deposit' then 'payments' else 'games' end, -change, null, at
    from posted join moves using (key)`.execute(db);
}

/** Writes rounds, oldest first, with their ledger entries and the totals that `countPlay` keeps. */
export async function seedPlay(tx: Tx, rounds: readonly PastRound[]): Promise<void> {
  const { timeZone } = tx.settings;
  const rows = rounds.map(({ game, memberId, stake, payout, at }) => ({
    stake,
    payout,
    at,
    member: memberId,
    game: game.node_id,
    day: periodAt("daily", at, timeZone).start,
  }));

  await postInBulk(tx, movesOf(rounds));
  await sql`
    with played as (
      select * from jsonb_to_recordset(${asJson(rows)})
        as r (member uuid, game text, stake bigint, payout bigint, at timestamptz, day timestamptz)
    ), buckets as (
      insert into member_buckets (at, member_id, stake, won_stake, payout, bonus)
      select date_bin('5 minutes', at, 'epoch'), member, sum(stake),
        coalesce(sum(stake) filter (where payout > stake), 0), sum(payout), 0
      from played group by 1, 2
    ), days as (
      insert into member_days (at, member_id, stake, payout, bonus, last_bet_at)
      select day, member, sum(stake), sum(payout), 0, max(at) from played group by 1, 2
    )
    insert into rounds (provider, member_id, vendor_round_id, node_id, stake, payout, created_at, settled_at)
    select ${SANDBOX}, member, gen_random_uuid(), game, stake, payout, at, at from played`.execute(
    tx.db,
  );
}
