-- The games that the portal draws itself. Draw N is held N periods after `starts_at`.
create table lotteries (
  node_id text primary key references games,
  starts_at timestamptz not null,
  period_ms integer not null check (period_ms >= 30000)
);

create table lottery_draws (
  id bigint primary key generated always as identity,
  node_id text not null references lotteries,
  numero integer not null,
  draws_at timestamptz not null,
  -- Both are fixed before the first ticket is sold, and are secret until the draw is held.
  seed text not null,
  numbers jsonb not null,
  held boolean not null default false,
  unique (node_id, numero)
);
create index lottery_draws_due on lottery_draws (draws_at) where not held;
create index lottery_draws_by_time on lottery_draws (draws_at);

create table lottery_tickets (
  -- Also the `vendor_round_id` of its round.
  id uuid primary key,
  position bigint generated always as identity,
  member_id uuid not null references members,
  draw_id bigint not null references lottery_draws,
  -- What its round is settled through. It is dropped then.
  game_token text,
  play text not null,
  pick text not null,
  prize_mode text not null,
  stake bigint not null check (stake > 0),
  -- As they stood at the sale.
  prizes jsonb not null,
  payout bigint check (payout >= 0),
  check ((game_token is null) <> (payout is null))
);
create index lottery_tickets_by_member on lottery_tickets (member_id, position);
create index lottery_tickets_by_draw on lottery_tickets (draw_id);
create index lottery_tickets_open on lottery_tickets (position) where payout is null;
