alter table vendor_transactions
  drop constraint vendor_transactions_kind_check,
  add check (kind in ('bet', 'win', 'rollback', 'close')) not valid,
  -- 'free', 'feature' or 'prize'. Such a bet takes no money, and such a win needs no bet.
  add column stakeless text,
  -- Only if the provider named the game.
  add column game_code text,
  -- What was rounded off a win, in millionths of the minor unit.
  add column remainder_ppm integer;
-- Rows arrive in the order of time, so this index costs a bet next to nothing.
create index vendor_transactions_by_time on vendor_transactions using brin (at);
create index vendor_remainders on vendor_transactions (provider, remainder_ppm) where remainder_ppm > 0;

-- From here on `payout` is the wins that stand, in an open round too. It is null until the first.
alter table rounds
  add column stakeless text,
  -- The payout when its last bet was placed.
  add column early_payout bigint not null default 0,
  add column closed_by_operator boolean not null default false;

-- The rows of a closed round now stay, since it may be resettled.
alter table bonus_stakes
  add column is_open boolean not null default true,
  -- The whole bet, if it was placed after a win of its round.
  add column later_bet bigint;
drop index bonus_stakes_by_bonus;
create index bonus_stakes_in_play on bonus_stakes (bonus_id) where is_open;

-- What each bonus got of each standing win. `whole` is that win.
create table bonus_wins (
  round_id uuid not null,
  win text not null,
  bonus_id uuid not null references bonuses,
  amount bigint not null check (amount > 0),
  whole bigint not null,
  primary key (round_id, win, bonus_id)
);

-- Two rows for each change to a closed round: its figures before, with the sign -1, and after, with 1.
create table resettlements (
  round_id uuid not null references rounds,
  at timestamptz not null,
  settled_at timestamptz not null,
  sign integer not null,
  stake bigint not null,
  bonus_stake bigint not null,
  payout bigint not null,
  bonus_payout bigint not null,
  unsalaried bigint not null
);
create index resettlements_by_time on resettlements (at);
create index resettlements_by_settlement on resettlements (settled_at);

-- Rounds as `member_buckets` counted them. Summed with their signs, a period's rows give each round
-- as it stood when the period ended, and what was corrected in it of earlier ones.
create view counted_rounds as
select id, member_id, node_id, settled_at as at, 1 as sign,
  stake, bonus_stake, payout, bonus_payout, unsalaried
from rounds where settled_at is not null
union all
select r.id, r.member_id, r.node_id, c.at, c.sign, c.stake, c.bonus_stake, c.payout, c.bonus_payout, c.unsalaried
from resettlements c join rounds r on r.id = c.round_id
union all
select r.id, r.member_id, r.node_id, c.settled_at, -c.sign, c.stake, c.bonus_stake, c.payout, c.bonus_payout, c.unsalaried
from resettlements c join rounds r on r.id = c.round_id;

-- Set for a resettled round: what rewards have already counted of it.
alter table uncounted_rounds add column counted_stake bigint, add column counted_won boolean;
-- Below zero, it is stake that earned points and was then given back.
alter table point_progress drop constraint point_progress_stake_check;

-- What a member had to give back and did not have. The house's account `debts` lent it.
create table debts (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references members,
  cause text not null check (cause in ('winReturn', 'chargeback')),
  -- The round or the deposit.
  subject_id uuid not null,
  remark text,
  amount bigint not null check (amount > 0),
  owed bigint not null check (owed between 0 and amount),
  forgiven bigint not null default 0,
  is_told boolean not null default false,
  created_at timestamptz not null
);
create index debts_owed on debts (member_id) where owed > 0;

-- A salary's period in which more was given back than staked. The next one makes up for it.
create index statements_short on statements (member_id, kind, period_start)
where (arithmetic ->> 'validBet')::bigint < 0;
