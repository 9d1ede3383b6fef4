-- The sandbox vendor's own memory. Nothing of the portal's refers to it.

create table sandbox_tables (
  id uuid primary key default gen_random_uuid(),
  game_code text not null,
  -- A table plays either on a wallet, through this token, or on pretend credit.
  game_token text unique,
  credit bigint check (credit >= 0),
  -- The next round's. The seed is secret until that round's stake is taken.
  nonce integer not null default 0,
  server_seed text not null,
  used_at timestamptz not null default now(),
  check ((game_token is null) <> (credit is null))
);
create index sandbox_tables_by_use on sandbox_tables (used_at);

create table sandbox_plays (
  id uuid primary key default gen_random_uuid(),
  table_id uuid not null references sandbox_tables on delete cascade,
  nonce integer not null,
  server_seed text not null,
  client_seed text not null,
  bet jsonb not null,
  stake bigint not null check (stake > 0),
  draws jsonb not null,
  payout bigint not null check (payout >= 0),
  stage text not null default 'drawn' check (stage in ('drawn', 'staked', 'paid')),
  started_at timestamptz not null default now(),
  unique (table_id, nonce)
);
create index sandbox_plays_unpaid on sandbox_plays (started_at) where stage <> 'paid';
