create table payout_accounts (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references members,
  kind text not null,
  provider text not null,
  number text not null,
  payee_name text not null,
  created_at timestamptz not null,
  -- A removed account stays, because withdrawals name it.
  removed_at timestamptz
);
create index payout_accounts_by_member on payout_accounts (member_id);

create table withdrawals (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references members,
  payout_account_id uuid not null references payout_accounts,
  amount bigint not null check (amount > 0),
  -- What is still in the member's held account: neither paid nor released.
  held bigint not null check (held between 0 and amount),
  status text not null,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index withdrawals_by_member on withdrawals (member_id, created_at);
create index withdrawals_by_status on withdrawals (status, updated_at);

create table withdrawal_parts (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  withdrawal_id uuid not null references withdrawals,
  amount bigint not null check (amount > 0),
  status text not null check (status in ('paid', 'received', 'disputed', 'refunded')),
  -- When the member's silence counts as received.
  confirm_by timestamptz not null,
  proof_ids jsonb not null default '[]'
);
create index withdrawal_parts_by_withdrawal on withdrawal_parts (withdrawal_id);
create index withdrawal_parts_unconfirmed on withdrawal_parts (confirm_by) where status = 'paid';

-- A withdrawal's timeline.
create table withdrawal_steps (
  withdrawal_id uuid not null references withdrawals,
  position bigint generated always as identity,
  kind text not null,
  amount bigint not null,
  note text,
  at timestamptz not null,
  primary key (withdrawal_id, position)
);

create table uploads (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references members,
  media_type text not null,
  content bytea not null,
  -- False until something, such as a dispute, takes it. Such an upload is soon cleared.
  attached boolean not null default false,
  created_at timestamptz not null
);
create index uploads_loose on uploads (member_id) where not attached;

create index rounds_by_member on rounds (member_id, created_at);

-- Members' entries with their cause. The limit keeps the join to one lookup for each entry, so a
-- report costs what its own range holds, however long the ledger grows.
create view member_entries as
select e.*, t.reason, t.remark
from entries e
cross join lateral (select reason, remark from transfers where id = e.transfer_id limit 1) t
where e.member_id is not null;
