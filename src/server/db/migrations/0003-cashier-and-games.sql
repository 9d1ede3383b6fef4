create table deposits (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references members,
  channel text not null,
  amount bigint not null check (amount > 0),
  status text not null default 'pending',
  -- Each amount that the provider said was paid, for a deposit under review.
  reported_amounts jsonb not null default '[]',
  payment_url text not null,
  created_at timestamptz not null,
  closed_at timestamptz
);
create index deposits_by_member on deposits (member_id, created_at);
create index deposits_pending on deposits (created_at) where status = 'pending';

create table messages (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  member_id uuid not null references members,
  title text not null,
  content text not null,
  created_at timestamptz not null,
  read_at timestamptz
);
create index messages_by_member on messages (member_id, position);
create index messages_unread on messages (member_id) where read_at is null;

create table contracts (
  id uuid primary key default gen_random_uuid(),
  -- Null when the house is the upline.
  upline_id uuid references members,
  downline_id uuid not null references members,
  kind text not null,
  status text not null,
  created_at timestamptz not null
);
create index contracts_by_downline on contracts (downline_id, status);

create table games (
  node_id text primary key,
  code text not null unique,
  name text not null,
  provider text not null,
  vendor text not null,
  game_type text not null,
  icon_url text not null,
  is_hot boolean not null,
  position integer not null
);

create table game_sessions (
  token_hash text primary key,
  login_id uuid not null references logins,
  member_id uuid not null references members,
  node_id text not null references games
);

create table rounds (
  id uuid primary key default gen_random_uuid(),
  provider text not null,
  member_id uuid not null references members,
  vendor_round_id text not null,
  node_id text not null references games,
  -- The bets that stand: a rollback takes its bet out again.
  stake bigint not null check (stake >= 0),
  payout bigint,
  created_at timestamptz not null,
  settled_at timestamptz,
  unique (provider, member_id, vendor_round_id)
);
create index rounds_by_settlement on rounds (settled_at) where settled_at is not null;

create table vendor_transactions (
  provider text not null,
  transaction_id text not null,
  member_id uuid not null references members,
  vendor_round_id text not null,
  kind text not null check (kind in ('bet', 'win', 'rollback')),
  -- Null on a rollback, which names its bet instead. That bet may not have arrived yet.
  amount bigint,
  bet_transaction_id text,
  at timestamptz not null,
  primary key (provider, transaction_id)
);
create index vendor_rollbacks on vendor_transactions (provider, bet_transaction_id)
  where bet_transaction_id is not null;
