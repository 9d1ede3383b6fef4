create table limits (
  member_id uuid not null references members,
  kind text not null check (kind in ('deposit', 'loss', 'wager')),
  period text not null check (period in ('day', 'week', 'month')),
  amount bigint not null check (amount >= 0),
  -- Set while a loosening waits. A null looser_amount then stands for no limit at all.
  looser_from timestamptz,
  looser_amount bigint,
  primary key (member_id, kind, period)
);

-- The one that ends last is in force. Nobody can shorten one, because no row can change.
create table exclusions (
  id bigint generated always as identity primary key,
  member_id uuid not null references members,
  kind text not null check (kind in ('timeOut', 'selfExclusion')),
  created_at timestamptz not null,
  ends_at timestamptz not null
);
create index exclusions_by_member on exclusions (member_id, ends_at);
create trigger append_only before update or delete or truncate on exclusions
  for each statement execute function refuse_change();

-- One row for each member who has turned the reality check on.
create table reality_checks (
  member_id uuid primary key references members,
  interval_minutes integer not null check (interval_minutes > 0),
  -- The first and the latest bet of the present sitting.
  started_at timestamptz,
  last_bet_at timestamptz,
  -- The start of the sitting or the last answer. Null while no check is to come.
  counted_from timestamptz,
  is_due boolean not null default false
);
