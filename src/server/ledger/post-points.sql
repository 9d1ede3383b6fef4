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

  select id into v_transfer from transfers where key = p_key;
  if found then
    perform from entries where (transfer_id, member_id, amount) = (v_transfer, p_member, p_change);
    return case when found then 'repeat' else 'idempotency_conflict' end;
  end if;

  v_after := balance_of(p_member, 'points') + p_change;
  if v_after < 0 then return 'insufficient_points'; end if;
  if v_after > max_balance() then return 'balance_limit'; end if;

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
