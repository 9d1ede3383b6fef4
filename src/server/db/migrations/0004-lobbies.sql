create table vendors (
  code text primary key,
  name text not null,
  icon_url text not null,
  position integer not null
);

alter table games
  -- By language code. `name` stands in for a language that is missing.
  add column names jsonb not null default '{}',
  -- Every name, in the form in which searches are compared.
  add column search_text text not null default '',
  add column sub_category text,
  add column min_bet bigint not null default 0,
  add column lines integer,
  add column is_new boolean not null default false,
  add column has_trial boolean not null default false,
  add column under_maintenance boolean not null default false;
create index games_by_type on games (game_type, position);

create table favourite_games (
  member_id uuid not null references members,
  node_id text not null references games,
  added_at timestamptz not null,
  primary key (member_id, node_id)
);

create table recent_games (
  member_id uuid not null references members,
  node_id text not null references games,
  launched_at timestamptz not null,
  primary key (member_id, node_id)
);

create table announcements (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  -- As the operator sent it.
  body jsonb not null,
  published_at timestamptz not null,
  withdrawn_at timestamptz
);

create index logins_by_member on logins (member_id, created_at);
