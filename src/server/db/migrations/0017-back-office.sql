create table operators (
  id uuid primary key default gen_random_uuid(),
  -- In lower case.
  name text not null unique,
  -- Null until the setup link has been used.
  password_hash text,
  totp_secret text not null,
  -- The last 30-second step whose code was used, so that none works twice.
  totp_step bigint not null default 0,
  setup_hash text unique,
  setup_expires_at timestamptz,
  disabled boolean not null default false,
  created_at timestamptz not null default now()
);

create table operator_logins (
  token_hash text primary key,
  operator_id uuid not null references operators,
  expires_at timestamptz not null
);

-- An action is written down before it is tried, so none can happen without a trace.
create table operator_actions (
  id bigint primary key generated always as identity,
  at timestamptz not null,
  -- An operator's name, '(key)' or '(command)'.
  operator text not null,
  address text not null,
  call text not null,
  input jsonb not null
);
create index operator_actions_by_time on operator_actions (at);

create table operator_outcomes (
  action_id bigint primary key references operator_actions,
  -- 'done', or the code of the refusal.
  outcome text not null,
  -- The id in the answer, if it had one.
  subject text
);

create trigger append_only before update or delete or truncate on operator_actions
  for each statement execute function refuse_change();
create trigger append_only before update or delete or truncate on operator_outcomes
  for each statement execute function refuse_change();

-- How often each kind of content was changed. A page that sees a new number reads it again.
create table revisions (content text primary key, revision bigint not null);

-- The operator's public pictures, by the SHA-256 of their bytes.
create table images (id text primary key, media_type text not null, content bytea not null);

-- Set while the operator keeps the member out.
alter table members add column lock_reason text;

-- Set when an operator has ended its review. No hook changes it from then on.
alter table deposits add column decided_at timestamptz;
create index deposits_in_review on deposits (created_at) where status = 'review';

alter table games
  add column enabled boolean not null default true,
  -- The return to player, where it is known.
  add column return_ppm integer;
