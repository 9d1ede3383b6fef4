-- A browser that reads a member's event log while none of their pages is in view.
create table push_subscriptions (
  -- The vault's digest of the endpoint.
  id text primary key,
  member_id uuid not null references members,
  login_id uuid not null references logins on delete cascade,
  -- The endpoint and the auth secret, encrypted.
  secret text not null,
  p256dh text not null,
  kinds text[] not null,
  salary text not null,
  amounts boolean not null,
  saved_at timestamptz not null default now(),
  -- Events up to here have been sent, shown in a page or passed over.
  seq bigint not null,
  -- The next digest sums the salary past this event, at this time.
  digest_seq bigint not null,
  digest_at timestamptz,
  -- While a node is sending, and until the next try after a failure.
  not_before timestamptz,
  failures integer not null default 0
);
create index push_subscriptions_by_member on push_subscriptions (member_id);
create index push_subscriptions_by_login on push_subscriptions (login_id);

-- Only members with a subscription are listed.
create table pages_in_view (
  member_id uuid not null references members,
  page_id text not null,
  until timestamptz not null,
  primary key (member_id, page_id)
);
