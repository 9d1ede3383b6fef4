-- A member and the operator can each hold a limit of one kind and period. Both are checked.
alter table limits
  add column set_by text not null default 'member' check (set_by in ('member', 'operator')),
  drop constraint limits_pkey,
  add primary key (member_id, kind, period, set_by);

-- Each amount that came into force. Null stands for no limit.
create table limit_changes (
  id bigint generated always as identity primary key,
  member_id uuid not null references members,
  at timestamptz not null,
  kind text not null,
  period text not null,
  set_by text not null,
  before bigint,
  after bigint
);
create index limit_changes_by_member on limit_changes (member_id, at);
create trigger append_only before update or delete or truncate on limit_changes
  for each statement execute function refuse_change();

-- Set while an account is locked at its member's own wish.
alter table members add column left_at timestamptz;
