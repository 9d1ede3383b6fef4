-- Members' accounts only. A house account keeps no running balance: its row would be a hot spot.
create table balances (
  member_id uuid not null references members,
  account text not null,
  amount bigint not null check (amount >= 0),
  primary key (member_id, account)
) with (fillfactor = 70);

create table transfers (
  id bigint generated always as identity primary key,
  key text not null unique,
  reason text not null,
  remark text,
  amount bigint not null check (amount > 0),
  at timestamptz not null
);

-- Two for each transfer. member_id and balance_after are null on the house's side.
create table entries (
  transfer_id bigint not null references transfers,
  member_id uuid references members,
  account text not null,
  amount bigint not null check (amount <> 0),
  balance_after bigint,
  at timestamptz not null,
  primary key (transfer_id, amount)
);
create index entries_by_member on entries (member_id, at) where member_id is not null;

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;

create trigger append_only before update or delete or truncate on transfers
  for each statement execute function refuse_change();
create trigger append_only before update or delete or truncate on entries
  for each statement execute function refuse_change();

create table events (
  member_id uuid not null references members,
  seq bigint not null,
  type text not null,
  at timestamptz not null,
  data jsonb not null,
  primary key (member_id, seq)
);
create index events_by_age on events (at);

create function balance_of(p_member uuid, p_account text) returns bigint
language plpgsql stable as $$
begin
  return coalesce(
    (select amount from balances where member_id = p_member and account = p_account), 0);
end $$;

create function wallet_of(p_member uuid) returns jsonb language plpgsql stable as $$
begin
  return (
    select jsonb_build_object(
      'balance', balance_of(m.id, 'cash'),
      'held', balance_of(m.id, 'held'),
      'currency', i.settings -> 'currency',
      'epoch', i.epoch,
      'version', m.wallet_version)
    from members m, installation i
    where m.id = p_member);
end $$;

create function badges_of(p_member uuid) returns jsonb language plpgsql stable as $$
begin
  return (
    select m.badges || jsonb_build_object('epoch', i.epoch, 'version', m.badges_version)
    from members m, installation i
    where m.id = p_member);
end $$;

-- The number is taken on the member's row, which stays locked until commit. So a member's events
-- commit in the order of their numbers, and a rollback leaves no hole. Returns the data as logged.
create function append_event(
  p_member uuid, p_event jsonb, p_at timestamptz, p_with_wallet boolean, p_badges jsonb
) returns jsonb language plpgsql as $$
declare
  v_seq bigint;
  v_data jsonb := p_event -> 'data';
begin
  update members set
    event_seq = event_seq + 1,
    wallet_version = case when p_with_wallet then event_seq + 1 else wallet_version end,
    badges_version = case when p_badges is null then badges_version else event_seq + 1 end,
    badges = badges || coalesce(p_badges, '{}')
  where id = p_member
  returning event_seq into strict v_seq;

  if p_with_wallet then
    v_data := v_data || jsonb_build_object('wallet', wallet_of(p_member));
  end if;
  if p_badges is not null then
    v_data := v_data || jsonb_build_object('badges', badges_of(p_member));
  end if;

  insert into events (member_id, seq, type, at, data)
  values (p_member, v_seq, p_event ->> 'type', p_at, v_data);
  return v_data;
end $$;

-- The only way that money moves. p_events holds one event for each member involved, by id.
-- Answers with an outcome instead of raising, and writes nothing unless that is 'posted'.
create function post_transfer(
  p_key text, p_reason text, p_remark text, p_at timestamptz, p_amount bigint,
  p_from_member uuid, p_from_account text, p_to_member uuid, p_to_account text, p_events jsonb
) returns text language plpgsql as $$
declare
  -- Keeps every balance exact as a JavaScript number.
  max_balance constant bigint := 1000000000000000;
  v_member uuid;
  v_transfer bigint;
  v_from_after bigint;
  v_to_after bigint;
  v_members constant uuid[] := array(
    select distinct m from unnest(array[p_from_member, p_to_member]) m
    where m is not null order by m);
begin
  -- In sorted order, so that two transfers between the same members cannot deadlock.
  foreach v_member in array v_members loop
    perform from members where id = v_member for no key update;
    if not found then return 'member_not_found'; end if;
  end loop;

  select id into v_transfer from transfers where key = p_key;
  if found then
    return case when 2 = (
      select count(*) from entries e
      where e.transfer_id = v_transfer and (
        (e.member_id, e.account, e.amount) is not distinct from (p_from_member, p_from_account, -p_amount)
        or (e.member_id, e.account, e.amount) is not distinct from (p_to_member, p_to_account, p_amount))
    ) then 'repeat' else 'idempotency_conflict' end;
  end if;

  if p_from_member is not null then
    v_from_after := balance_of(p_from_member, p_from_account) - p_amount;
    if v_from_after < 0 then return 'insufficient_funds'; end if;
  end if;
  if p_to_member is not null then
    v_to_after := balance_of(p_to_member, p_to_account) + p_amount;
    if v_to_after > max_balance then return 'balance_limit'; end if;
  end if;

  insert into transfers (key, reason, remark, amount, at)
  values (p_key, p_reason, p_remark, p_amount, p_at)
  returning id into v_transfer;

  insert into entries (transfer_id, member_id, account, amount, balance_after, at) values
    (v_transfer, p_from_member, p_from_account, -p_amount, v_from_after, p_at),
    (v_transfer, p_to_member, p_to_account, p_amount, v_to_after, p_at);

  insert into balances (member_id, account, amount)
  select * from (values
    (p_from_member, p_from_account, v_from_after),
    (p_to_member, p_to_account, v_to_after)) side (member_id, account, amount)
  where side.member_id is not null
  on conflict (member_id, account) do update set amount = excluded.amount;

  foreach v_member in array v_members loop
    perform append_event(v_member, p_events -> v_member::text, p_at, true, null);
  end loop;
  return 'posted';
end $$;
