alter table contracts
  add column position bigint generated always as identity,
  add column tiers jsonb not null default '[]',
  add column period text not null default 'daily',
  add column single_bet bigint check (single_bet > 0),
  -- It earns for the periods that begin from starts_at and before ends_at.
  add column starts_at timestamptz,
  add column ends_at timestamptz;
create unique index contracts_open on contracts (downline_id, kind, status)
  where status in ('pending', 'accepted');
create index contracts_by_upline on contracts (upline_id, kind);
create index contracts_pending on contracts (created_at) where status = 'pending';

-- Each member's settled play in five minutes, which every period is made of.
create table member_buckets (
  at timestamptz not null,
  member_id uuid not null references members,
  stake bigint not null,
  -- Of the rounds that paid more than their stake.
  won_stake bigint not null,
  payout bigint not null,
  bonus bigint not null,
  primary key (at, member_id)
) with (fillfactor = 80);

-- The same by the merchant's day, so that a report costs the same however many bets were made.
create table member_days (
  at timestamptz not null,
  member_id uuid not null references members,
  stake bigint not null,
  payout bigint not null,
  bonus bigint not null,
  last_bet_at timestamptz,
  primary key (at, member_id)
) with (fillfactor = 70);
create index member_days_by_member on member_days (member_id, at);

-- 'closed' is the moment before which no more play is counted. Each other row is a kind of contract
-- with a length of period, and says how far its statements have been written.
create table settlement_marks (
  name text primary key,
  until timestamptz not null default 'epoch'
);
insert into settlement_marks (name) values
  ('closed'), ('realtime:realtime'), ('hourly:hourly'), ('daily:daily'),
  ('dividend:daily'), ('dividend:weekly'), ('dividend:semimonthly'), ('dividend:monthly');

-- The moment at which play counts: now, or the start of the open period if now's has been closed.
-- The lock lasts until commit, so closing waits for whoever got a moment before it.
create function open_moment(p_now timestamptz) returns timestamptz language plpgsql as $$
begin
  perform pg_advisory_xact_lock_shared(hashtext('settlement gate'));
  return greatest(p_now, (select until from settlement_marks where name = 'closed'));
end $$;

create function close_until(p_until timestamptz) returns void language plpgsql as $$
begin
  perform pg_advisory_xact_lock(hashtext('settlement gate'));
  update settlement_marks set until = p_until where name = 'closed' and until < p_until;
end $$;

create table statements (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references members,
  contract_id uuid not null references contracts,
  kind text not null,
  period_start timestamptz not null,
  period_end timestamptz not null,
  amount bigint not null check (amount >= 0),
  arithmetic jsonb not null,
  -- What each contracted agent directly below was allowed, by member id.
  shares jsonb not null,
  paid_at timestamptz,
  unique (member_id, kind, period_start)
);
create index statements_unpaid on statements (period_end) where paid_at is null and amount > 0;
