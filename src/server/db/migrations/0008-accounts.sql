-- What every node derives its sealing key and its bot-check signature from.
alter table installation
  add column node_secret text not null default gen_random_uuid()::text || gen_random_uuid()::text;

alter table members
  -- Somebody else chose the password, so its first use must replace it.
  add column password_preset boolean not null default false,
  add column password_set_at timestamptz not null default now(),
  -- True until the member has given a birthday and accepted the terms themselves.
  add column owes_consent boolean not null default false,
  add column consented_at timestamptz,
  add column first_login_at timestamptz,
  -- yyyy-MM-dd. As text, no driver can move it into another time zone.
  add column birthday text,
  add column payee_name text,
  -- E.164.
  add column mobile text unique,
  add column mobile_verified boolean not null default false,
  -- In lower case.
  add column email text unique,
  add column email_verified boolean not null default false,
  add column totp_secret text,
  -- The last 30-second step whose code was used, so that none works twice.
  add column totp_step bigint not null default 0,
  add column firebase_uid text unique,
  add column avatar text,
  add column profile jsonb not null default '{}',
  add column referral_code text not null unique
    default upper(substr(md5(gen_random_uuid()::text), 1, 12)),
  add column referrer_id uuid references members;

-- A browser that may sign in on a click.
create table remembered_browsers (
  token_hash text primary key,
  member_id uuid not null references members,
  expires_at timestamptz not null
);
create index remembered_browsers_member on remembered_browsers (member_id);

alter table logins
  add column active_at timestamptz not null default now(),
  add column must_change_password boolean not null default false,
  add column address text,
  add column user_agent text,
  add column remembered_hash text;

create table known_addresses (
  member_id uuid not null references members,
  address text not null,
  primary key (member_id, address)
);

-- Short-lived secrets that work once: codes, captcha answers, half-finished logins.
create table codes (
  purpose text not null,
  target text not null,
  code_hash text not null,
  guesses integer not null default 0,
  data jsonb,
  expires_at timestamptz not null,
  primary key (purpose, target)
);

-- How often something has happened lately: failures, codes sent, proofs spent.
create table tallies (
  subject text primary key,
  count integer not null,
  expires_at timestamptz not null
);

-- Demo mode's stand-in for the mail server and the SMS gateway.
create table outbox (
  id bigint generated always as identity primary key,
  channel text not null,
  recipient text not null,
  subject text not null,
  body text not null,
  code text not null,
  -- Names the browser that asked for it, which may read it.
  reader_hash text,
  at timestamptz not null default now()
);
