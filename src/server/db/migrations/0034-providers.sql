create table provider_players (
  provider text not null,
  member_id uuid not null references members,
  -- All that the provider knows the member by.
  player_id uuid not null unique default gen_random_uuid(),
  country text not null,
  primary key (provider, member_id)
);

create table provider_store (
  provider text not null,
  key text not null,
  -- Encrypted JSON.
  value text not null,
  expires_at timestamptz,
  primary key (provider, key)
);
create index provider_store_by_expiry on provider_store (expires_at) where expires_at is not null;

create table provider_health (
  provider text not null,
  activity text not null,
  worked_at timestamptz,
  failed_at timestamptz,
  problem text,
  is_failing boolean not null,
  primary key (provider, activity)
);

create table provider_jobs (
  provider text not null,
  name text not null,
  due_at timestamptz not null,
  -- For a job that works through time: how far it has got.
  done_until timestamptz not null,
  primary key (provider, name)
);

-- What a provider's books and ours disagree on. An amount is null on the side that lacks the thing.
create table differences (
  id uuid primary key default gen_random_uuid(),
  provider text not null,
  kind text not null,
  reference text not null,
  member_id uuid references members,
  ours bigint,
  theirs bigint,
  note text,
  found_at timestamptz not null,
  resolved_at timestamptz,
  -- The operator's words. Null for one that came right by itself.
  resolution text,
  unique (provider, kind, reference)
);
create index differences_open on differences (found_at) where resolved_at is null;

-- What its provider last said of a game, to tell the provider's changes from the operator's.
alter table games add column synced jsonb;

alter table deposits
  -- When its provider is next asked about it, if ever.
  add column check_at timestamptz,
  -- What has been refunded or charged back of a credited one.
  add column returned bigint not null default 0;
create index deposits_to_check on deposits (channel, check_at) where check_at is not null;

-- Money that a provider has been told to send: a withdrawal's payout, or the refund of one payment.
create table provider_orders (
  id uuid primary key,
  provider text not null,
  member_id uuid not null references members,
  withdrawal_id uuid references withdrawals,
  part_id uuid references withdrawal_parts,
  deposit_id uuid references deposits,
  payment_id text,
  amount bigint not null check (amount > 0),
  -- 'sending' until the provider has said that it has the order.
  status text not null default 'sending'
    check (status in ('sending', 'pending', 'paid', 'failed', 'reversed')),
  -- Whether it may go out although its member is locked.
  despite_lock boolean not null,
  created_at timestamptz not null,
  check_at timestamptz,
  check (num_nonnulls(withdrawal_id, deposit_id) = 1)
);
create unique index provider_orders_under_way on provider_orders (withdrawal_id)
  where status in ('sending', 'pending');
create index provider_orders_by_withdrawal on provider_orders (withdrawal_id) where withdrawal_id is not null;
create index provider_orders_by_deposit on provider_orders (deposit_id) where deposit_id is not null;
create index provider_orders_to_check on provider_orders (provider, check_at) where check_at is not null;

drop index withdrawal_steps_paid;
create index withdrawal_steps_paid on withdrawal_steps (at) where kind in ('paid', 'refunded', 'reversed');
