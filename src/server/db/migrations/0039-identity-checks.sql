create table identity_checks (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  member_id uuid not null references members,
  status text not null default 'pending' check (status in ('pending', 'approved', 'rejected')),
  reason text,
  name text not null,
  birthday text not null,
  -- Encrypted, and null once it has been deleted with the pictures.
  number text,
  -- Of the number and the birthday, under the data key.
  digest text not null,
  created_at timestamptz not null,
  decided_at timestamptz,
  -- When a provider is next asked. Null once it is left to an operator.
  ask_at timestamptz
);
create index identity_checks_by_member on identity_checks (member_id, position);
create index identity_checks_by_status on identity_checks (status, position);
create unique index identity_checks_standing on identity_checks (member_id) where status <> 'rejected';
create unique index identity_checks_one_account on identity_checks (digest) where status = 'approved';

create table identity_documents (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references members,
  -- Null until the member asks for the check.
  check_id uuid references identity_checks,
  kind text not null check (kind in ('id', 'selfie')),
  media_type text not null,
  -- Encrypted.
  content text not null,
  created_at timestamptz not null
);
create index identity_documents_by_check on identity_documents (check_id, member_id);

-- When the password was last replaced, or another way into the account was.
alter table members add column recovered_at timestamptz;

-- The browsers that a member has logged in from, by the hash of a cookie.
create table member_browsers (
  browser_hash text not null,
  member_id uuid not null references members,
  primary key (member_id, browser_hash)
);
create index member_browsers_by_browser on member_browsers (browser_hash);
create index payout_accounts_by_number on payout_accounts (number_digest);
