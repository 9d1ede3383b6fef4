-- One row: what this database is, and what every node on it shares.
create table installation (
  singleton boolean primary key default true check (singleton),
  mode text not null check (mode in ('demo', 'production')),
  epoch text not null default gen_random_uuid()::text,
  clock_offset_ms bigint not null default 0,
  settings jsonb not null,
  demo_secrets jsonb
);

-- The row is also the member's lock: whoever changes their money or their log takes it first.
create table members (
  id uuid primary key default gen_random_uuid(),
  username text not null,
  nickname text not null,
  type integer not null,
  -- Null for an account that nobody can sign in to by password.
  password_hash text,
  payment_password_hash text,
  upline_id uuid references members,
  -- Every upline from the top down, so that a team is one indexed lookup.
  ancestors uuid[] not null default '{}',
  vip_rank integer not null default 0,
  language text not null default 'EN',
  created_at timestamptz not null,
  event_seq bigint not null default 0,
  wallet_version bigint not null default 0,
  badges_version bigint not null default 0,
  badges jsonb not null default '{"messages": 0, "rewards": 0, "missions": 0, "contracts": 0}'
) with (fillfactor = 70);
create unique index members_username on members (lower(username));
create index members_ancestors on members using gin (ancestors);

create table logins (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references members,
  token_hash text not null unique,
  created_at timestamptz not null default now(),
  -- Moved to the present when the login is ended.
  expires_at timestamptz not null
);

create table idempotency_keys (
  caller text not null,
  call text not null,
  key text not null,
  fingerprint text not null,
  result jsonb,
  created_at timestamptz not null default now(),
  primary key (caller, call, key)
);
