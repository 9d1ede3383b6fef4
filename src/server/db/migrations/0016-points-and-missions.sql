-- Points are kept in the ledger, in accounts named 'points'. They are not money, so the view that
-- every money record reads leaves them out.
create or replace view member_entries as
select e.*, t.reason, t.remark
from entries e
cross join lateral (select reason, remark from transfers where id = e.transfer_id limit 1) t
where e.member_id is not null and e.account <> 'points';

-- The only way that points move: between a member and the house. Its event carries no wallet.
-- Answers with an outcome instead of raising, and writes nothing unless that is 'posted'.
create function post_points(
  p_key text, p_reason text, p_remark text, p_at timestamptz, p_member uuid, p_change bigint
) returns text language plpgsql as $$
declare
  v_transfer bigint;
  v_after bigint;
begin
  perform from members where id = p_member for no key update;
  if not found then return 'member_not_found'; end if;

  v_after := balance_of(p_member, 'points') + p_change;
  if v_after < 0 then return 'insufficient_points'; end if;
  if v_after > 1000000000000000 then return 'balance_limit'; end if;

  insert into transfers (key, reason, remark, amount, at)
  values (p_key, 'points:' || p_reason, p_remark, abs(p_change), p_at)
  returning id into v_transfer;

  insert into entries (transfer_id, member_id, account, amount, balance_after, at)
  values (v_transfer, p_member, 'points', p_change, v_after, p_at),
         (v_transfer, null, 'points', -p_change, null, p_at);

  insert into balances (member_id, account, amount) values (p_member, 'points', v_after)
  on conflict (member_id, account) do update set amount = excluded.amount;

  perform append_event(p_member, jsonb_build_object('type', 'points.changed', 'data',
    jsonb_build_object('reason', p_reason, 'change', p_change, 'points', v_after)), p_at, false, null);
  return 'posted';
end $$;

-- Settled rounds that points and missions have yet to count. This one insert, with no further trip
-- to the database, is all that they add to a round.
create table uncounted_rounds (
  member_id uuid not null,
  round_id uuid not null,
  primary key (member_id, round_id)
);

create function queue_round() returns trigger language plpgsql as $$
begin
  insert into uncounted_rounds values (new.member_id, new.id);
  return null;
end $$;

create trigger queue_round after update of settled_at on rounds for each row
  when (old.settled_at is null and new.settled_at is not null) execute function queue_round();

-- The valid bet that has yet to make a whole point, and the points that play has made.
create table point_progress (
  member_id uuid primary key references members,
  stake bigint not null check (stake >= 0),
  earned bigint not null
);

create table goods (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  texts jsonb not null,
  image_url text not null,
  points bigint not null check (points > 0),
  amount bigint not null check (amount >= 0),
  stock integer not null check (stock >= 0),
  enabled boolean not null
);

-- The goods' name and price are copied, so that a later edit changes no order.
create table redemptions (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  member_id uuid not null references members,
  goods_id uuid not null references goods,
  names jsonb not null,
  quantity integer not null check (quantity > 0),
  points bigint not null,
  amount bigint not null,
  status text not null default 'pending' check (status in ('pending', 'approved', 'rejected')),
  delivery text,
  remark text,
  created_at timestamptz not null
);
create index redemptions_by_member on redemptions (member_id, created_at);
create index redemptions_by_status on redemptions (status, position);

create table point_conversions (
  id uuid primary key default gen_random_uuid(),
  member_id uuid not null references members,
  points bigint not null,
  amount bigint not null
);

create table missions (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  body jsonb not null,
  enabled boolean not null
);

create table mission_progress (
  -- Names one period of one mission. It is also the cause of that period's prize.
  run text not null,
  member_id uuid not null references members,
  progress bigint not null,
  -- Of two with the same progress, whoever got there first is ahead.
  reached_at timestamptz not null,
  ends_at timestamptz not null,
  primary key (run, member_id)
) with (fillfactor = 80);
create index mission_progress_by_end on mission_progress (ends_at);
