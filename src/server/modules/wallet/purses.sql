-- Every function here runs under the member's lock.

-- One movement of a member's money. It takes a transfer for each account that it touches.
create type movement as (member_id uuid, key text, reason text, remark text, at timestamptz);

create function with_reason(p_move movement, p_reason text) returns movement language plpgsql immutable as $$
begin
  p_move.reason := p_reason;
  return p_move;
end $$;

-- Posts one of those transfers, which the caller has found to be possible. Nobody is told yet.
create function post_part(p_move movement, p_amount bigint, p_from text, p_to text)
returns void language plpgsql as $$
declare
  house constant text[] := array['games', 'rewards', 'payments', 'debts'];
  v_outcome text;
begin
  if p_amount = 0 then return; end if;
  v_outcome := post_transfer(
    concat_ws('>', p_from, p_to, p_move.key), p_move.reason, p_move.remark, p_move.at, p_amount,
    case when p_from <> all(house) then p_move.member_id end, p_from,
    case when p_to <> all(house) then p_move.member_id end, p_to, null);
  if v_outcome <> 'posted' then raise exception 'Part of % was refused: %', p_move.key, v_outcome; end if;
end $$;

create function wallet_changed(p_reason text, p_change bigint) returns jsonb language sql stable
return jsonb_build_object(
  'type', 'wallet.changed', 'data', jsonb_build_object('reason', p_reason, 'amount', p_change));

-- The one event of a movement, once all of its parts are posted.
create function announce_move(p_move movement, p_change bigint) returns void language plpgsql as $$
begin
  perform append_event(p_move.member_id, wallet_changed(p_move.reason, p_change), p_move.at, true, null);
end $$;

create function purse_balance(p_member uuid, p_purse text) returns bigint language plpgsql stable as $$
begin
  return (wallet_of(p_member, p_purse) -> 'balance')::bigint;
end $$;

create function has_room(p_member uuid, p_purse text, p_amount bigint) returns boolean language plpgsql stable as $$
begin
  return purse_balance(p_member, p_purse) + p_amount <= max_balance();
end $$;

-- Cash and bonus money, in all purses.
create function spendable(p_member uuid) returns bigint language plpgsql stable as $$
begin
  return (select coalesce(sum(amount), 0) from balances where member_id = p_member and is_own_purse(purse_of(account)));
end $$;

-- Where an amount of a purse's bonus money comes from: the oldest bonus first.
create function bonus_parts(p_member uuid, p_purse text, p_amount bigint)
returns table (bonus_id uuid, amount bigint) language sql stable as $$
  select id, least(held, p_amount - before)::bigint from (
    select b.id, a.amount as held, sum(a.amount) over (order by b.position) - a.amount as before
    from bonuses b join balances a on (a.member_id, a.account) = (p_member, bonus_account(b.id, p_purse))
    where b.member_id = p_member and b.outcome is null and a.amount > 0
  ) parts
  where before < p_amount
$$;

create function shift_bonus(p_move movement, p_from text, p_to text, p_amount bigint)
returns void language plpgsql as $$
begin
  perform post_part(p_move, amount, bonus_account(bonus_id, p_from), bonus_account(bonus_id, p_to))
  from bonus_parts(p_move.member_id, p_from, p_amount);
end $$;

-- Cash goes first, and bonus money stays bonus money.
create function move_between_purses(p_move movement, p_from text, p_to text, p_amount bigint)
returns text language plpgsql as $$
declare
  v_cash constant bigint := least(p_amount, balance_of(p_move.member_id, p_from));
begin
  if purse_balance(p_move.member_id, p_from) < p_amount then return 'insufficient_funds'; end if;
  if not has_room(p_move.member_id, p_to, p_amount) then return 'balance_limit'; end if;

  perform post_part(p_move, v_cash, p_from, p_to);
  perform shift_bonus(p_move, p_from, p_to, p_amount - v_cash);
  perform announce_move(p_move, case p_from when 'cash' then -p_amount else p_amount end);
  return 'posted';
end $$;

-- Cash is staked first wherever it lies. So cash in other purses changes places with bonus money in
-- this one until it covers the stake, and every purse keeps its balance.
create function gather_cash(p_move movement, p_purse text, p_stake bigint)
returns void language plpgsql as $$
declare
  v_short bigint := p_stake - balance_of(p_move.member_id, p_purse);
  v_other record;
begin
  p_move.reason := 'walletMove';
  for v_other in
    select account, amount from balances
    where member_id = p_move.member_id and is_own_purse(account) and account <> p_purse and amount > 0
    order by account
  loop
    exit when v_short <= 0;
    perform shift_bonus(p_move, p_purse, v_other.account, least(v_short, v_other.amount));
    perform post_part(p_move, least(v_short, v_other.amount), v_other.account, p_purse);
    v_short := v_short - v_other.amount;
  end loop;
end $$;
