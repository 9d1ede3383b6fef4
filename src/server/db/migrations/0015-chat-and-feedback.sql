-- One row. Each change to the room takes its number here, so changes commit in that order.
create table chat_room (
  singleton boolean primary key default true check (singleton),
  head bigint not null default 0
);
insert into chat_room default values;

create table chat_lines (
  id uuid primary key default gen_random_uuid(),
  -- The change that added it, and the one that last touched it.
  position bigint not null unique,
  seq bigint not null,
  member_id uuid not null references members,
  name text not null,
  icon text,
  text text not null,
  removed boolean not null default false,
  at timestamptz not null
);
create index chat_lines_by_age on chat_lines (at);

create table chat_mutes (
  member_id uuid primary key references members,
  -- Null until the operator lifts it.
  until timestamptz,
  reason text not null,
  created_at timestamptz not null
);

create table feedback (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  member_id uuid not null references members,
  question_type text not null,
  content text not null,
  status text not null default 'pending',
  answer text,
  created_at timestamptz not null
);
create index feedback_by_member on feedback (member_id, position);
create index feedback_by_status on feedback (status, position);
