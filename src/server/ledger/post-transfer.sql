-- Keeps every balance exact as a JavaScript number.
create function max_balance() returns bigint language sql immutable return 1000000000000000;

-- The only way that money moves. p_events holds one event for each member involved, by id. It is null
-- for a part of a larger movement, which logs one event when all of its parts are posted.
-- Answers with an outcome instead of raising, and writes nothing unless that is 'posted'.
-- A connection keeps its plans, and one made while a table was empty would read all of it, however it
-- had grown. So whole-table scans are off, here and in other busy functions. That makes the few that
-- remain look dear enough to compile, so JIT is off too.
create function post_transfer(
  p_key text, p_reason text, p_remark text, p_at timestamptz, p_amount bigint,
  p_from_member uuid, p_from_account text, p_to_member uuid, p_to_account text, p_events jsonb
) returns text language plpgsql set enable_seqscan = off set jit = off as $$
declare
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
    if v_to_after > max_balance() then return 'balance_limit'; end if;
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

  if p_events is null then return 'posted'; end if;
  foreach v_member in array v_members loop
    perform append_event(v_member, p_events -> v_member::text, p_at, true, null);
  end loop;
  return 'posted';
end $$;
