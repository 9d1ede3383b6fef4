-- The steps that pay: a win and a rollback. rounds.sql says what all steps have in common.

-- A round that was closed before its bonus stakes were kept cannot be split anew.
create function obstacle_to_change(p_round rounds, p_resettles boolean) returns text language plpgsql stable as $$
begin
  if p_round.settled_at is null then return null; end if;
  return case when not (p_resettles or p_round.closed_by_operator)
    or (p_round.bonus_stake > 0 and not exists (select from bonus_stakes where round_id = p_round.id))
    then 'round_settled' end;
end $$;

create function has_its_bet(p_win vendor_transactions, p_round rounds) returns boolean language plpgsql stable as $$
begin
  if p_win.stakeless is not null then return true; end if;
  if p_win.bet_transaction_id is null then
    return coalesce(p_round.stake > 0 or p_round.stakeless is not null, false);
  end if;
  return p_round.id is not null and not is_rolled_back(p_win, p_win.bet_transaction_id) and exists (
    select from vendor_transactions
    where (provider, transaction_id, kind, member_id, vendor_round_id)
      = (p_win.provider, p_win.bet_transaction_id, 'bet', p_win.member_id, p_win.vendor_round_id));
end $$;

-- The round whose stake a win is split by. A feature was earned by the game's last staked round, or
-- bonus money would win cash through it.
create function staked_round(p_round rounds) returns rounds language plpgsql stable as $$
begin
  if p_round.stake > 0 or p_round.stakeless is distinct from 'feature' then return p_round; end if;
  return coalesce((
    select r from rounds r
    where (member_id, node_id) = (p_round.member_id, p_round.node_id) and stake > 0
      and created_at between p_round.created_at - interval '90 days' and p_round.created_at
    order by created_at desc limit 1), p_round);
end $$;

create function pay_win(
  p_call vendor_transactions, p_seat game_seat, p_closes boolean, p_resettles boolean, p_terms round_terms
) returns text language plpgsql as $$
declare
  v_move constant movement := movement_of(p_call, p_seat);
  v_at constant timestamptz := open_moment(p_call.at);
  v_was rounds := round_of(p_call);
  v_refusal text := coalesce(
    obstacle_to_change(v_was, p_resettles),
    case
      when not has_its_bet(p_call, v_was) then 'round_not_found'
      when is_rolled_back(p_call, p_call.transaction_id) then 'bet_rolled_back' end,
    obstacle_to_counting(v_at, p_terms));
  v_round rounds;
  v_moved bonus_moved := (0, 0);
  v_before bigint;
begin
  if v_refusal is not null then return v_refusal; end if;

  if v_was.stake > 0 and v_was.bonus_stake = 0 and v_was.payout is null then
    -- The usual win, which is one transfer.
    if p_call.amount > 0 then
      v_refusal := post_transfer(v_move.key, 'win', v_move.remark, v_move.at, p_call.amount, null, 'games',
        v_move.member_id, p_seat.purse, jsonb_build_object(v_move.member_id, wallet_changed('win', p_call.amount)));
      if v_refusal <> 'posted' then return v_refusal; end if;
    end if;
  else
    if not has_room(v_move.member_id, p_seat.purse, p_call.amount) then return 'balance_limit'; end if;
    if v_was.id is null then v_was := open_stakeless_round(p_call, p_seat); end if;
    if p_call.amount > 0 then
      v_before := spendable(v_move.member_id);
      v_moved := set_win(v_move, p_seat.purse, v_was.id, staked_round(v_was), p_call.transaction_id, 0, p_call.amount);
      perform collect_round_debts(v_was, p_seat, p_call.at);
      perform announce_move(v_move, spendable(v_move.member_id) - v_before);
    end if;
  end if;

  v_round := v_was;
  v_round.payout := coalesce(v_was.payout, 0) + p_call.amount;
  v_round.bonus_payout := v_was.bonus_payout + v_moved.amount;
  perform keep_round(v_was, v_round, p_closes or p_call.stakeless is not distinct from 'prize',
    v_moved.unlocked, p_seat, p_call.at, v_at, p_terms);
  return 'posted';
end $$;

-- What a round pays after it has taken too much back goes to that debt first.
create function collect_round_debts(p_round rounds, p_seat game_seat, p_now timestamptz)
returns void language sql as $$
  select collect_debt(id, p_seat.purse, p_now) from debts
  where member_id = p_round.member_id and owed > 0 and subject_id = p_round.id
$$;

-- Undoes a bet or a win. A rollback that comes before it is only remembered, and it is then refused.
create function roll_back(p_call vendor_transactions, p_seat game_seat, p_resettles boolean, p_terms round_terms)
returns text language plpgsql as $$
declare
  v_move movement := movement_of(p_call, p_seat);
  v_at constant timestamptz := open_moment(p_call.at);
  v_before constant bigint := spendable(p_call.member_id);
  v_undone vendor_transactions;
  v_was rounds;
  v_round rounds;
  v_refusal text;
  v_moved bonus_moved := (0, 0);
  v_unlocked bigint := 0;
  v_win record;
begin
  select * into v_undone from vendor_transactions
  where (provider, transaction_id) = (p_call.provider, p_call.bet_transaction_id);
  if not found then return 'posted'; end if;
  if v_undone.kind not in ('bet', 'win')
    or (v_undone.member_id, v_undone.vendor_round_id) <> (p_call.member_id, p_call.vendor_round_id)
  then return 'not_of_this_round'; end if;
  if is_rolled_back(p_call, v_undone.transaction_id) then return 'posted'; end if;

  v_was := round_of(v_undone);
  if v_undone.kind = 'bet' and v_undone.stakeless is not null then
    update rounds set stakeless = null where id = v_was.id and payout is null;
    return 'posted';
  end if;
  v_refusal := coalesce(obstacle_to_change(v_was, p_resettles), obstacle_to_counting(v_at, p_terms));
  if v_refusal is not null then return v_refusal; end if;
  if v_undone.amount = 0 then return 'posted'; end if;

  v_round := v_was;
  if v_undone.kind = 'win' then
    v_move.reason := 'winReturn';
    v_moved := set_win(v_move, p_seat.purse, v_was.id, v_was, v_undone.transaction_id, v_undone.amount, 0);
    v_round.payout := v_was.payout - v_undone.amount;
    v_round.bonus_payout := v_was.bonus_payout + v_moved.amount;
    v_unlocked := v_moved.unlocked;
  else
    if not has_room(v_move.member_id, p_seat.purse, v_undone.amount) then return 'balance_limit'; end if;
    v_moved := refund_stake(v_move, p_seat.purse, v_was.id, v_undone.transaction_id, v_undone.amount);
    v_round.stake := v_was.stake - v_undone.amount;
    v_round.bonus_stake := v_was.bonus_stake - v_moved.amount;
    v_unlocked := v_moved.unlocked;

    -- What has been won was won by the bets that still stand.
    for v_win in select distinct win, whole from bonus_wins where round_id = v_was.id and v_round.stake > 0 loop
      v_moved := set_win((v_move.member_id, v_move.key || '>' || v_win.win, null, v_move.remark, v_move.at)::movement,
        p_seat.purse, v_was.id, v_round, v_win.win, v_win.whole, v_win.whole);
      v_round.bonus_payout := v_round.bonus_payout + v_moved.amount;
      v_unlocked := v_unlocked + v_moved.unlocked;
    end loop;
    perform collect_round_debts(v_was, p_seat, p_call.at);
  end if;

  perform announce_move(v_move, spendable(v_move.member_id) - v_before);
  perform keep_round(v_was, v_round, false, v_unlocked, p_seat, p_call.at, v_at, p_terms);
  return 'posted';
end $$;
