-- The operator's own help articles. One that has a built-in article's id takes its place.
create table help_articles (
  id text primary key,
  position bigint generated always as identity,
  texts jsonb not null
);

create table login_tickets (
  ticket_hash text primary key,
  login_id uuid not null references logins on delete cascade,
  expires_at timestamptz not null
);
