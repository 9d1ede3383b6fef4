create index members_by_upline on members (upline_id);
create index members_by_age on members (created_at);
create index deposits_credited on deposits (closed_at) where status = 'credited';
create index withdrawal_steps_paid on withdrawal_steps (at) where kind in ('paid', 'refunded');
create index transfers_besides_play on transfers (at) where reason not in ('bet', 'win', 'rollback');

-- When an open page of this login last polled. Unlike active_at, it does not put off the idle lock.
alter table logins add column seen_at timestamptz;
create index logins_by_expiry on logins (expires_at);

-- A username as another member may see it. One registered by mobile is a phone number.
create function shown_name(p_username text) returns text language sql immutable
return case
  when p_username ~ '^[0-9]{7,}$' then left(p_username, 2) || '•••' || right(p_username, 4)
  else p_username
end;

create table agent_applications (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  member_id uuid not null references members,
  plan text not null,
  status text not null default 'pending',
  reason text,
  created_at timestamptz not null
);
create index agent_applications_by_member on agent_applications (member_id, position);
create unique index agent_applications_open on agent_applications (member_id) where status = 'pending';

-- A moment as the wire writes it.
create function iso_time(p_at timestamptz) returns text language sql stable
return to_char(p_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"');
