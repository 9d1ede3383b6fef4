-- The rules of a round. Each step runs under the member's lock. As post_transfer does, it answers
-- with an outcome, and has written nothing unless that is 'posted'.

-- Whom and what a game token stands for. The purse is the account that the game plays from.
create type game_seat as (
  member_id uuid, ancestors uuid[], node_id text, game_name text, game_type text, purse text,
  login_id uuid, is_live boolean, idle_ms numeric, event_seq bigint
);

create function movement_of(p_call vendor_transactions, p_seat game_seat) returns movement
language plpgsql immutable as $$
begin
  return (p_seat.member_id, 'vendor:' || p_call.provider || ':' || p_call.transaction_id,
    p_call.kind, p_seat.game_name, p_call.at)::movement;
end $$;

create function round_of(p_call vendor_transactions) returns rounds language plpgsql stable as $$
declare
  v_round rounds;
begin
  select * into v_round from rounds
  where (provider, member_id, vendor_round_id) = (p_call.provider, p_call.member_id, p_call.vendor_round_id);
  return v_round;
end $$;

-- Whether a transaction other than p_call itself has rolled this member's bet back.
create function is_rolled_back(p_call vendor_transactions, p_bet text) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from vendor_transactions
    where (provider, bet_transaction_id, member_id) = (p_call.provider, p_bet, p_call.member_id)
      and transaction_id <> p_call.transaction_id);
end $$;

create function place_bet(p_call vendor_transactions, p_seat game_seat, p_lock_after_ms bigint, p_grain_ms bigint)
returns text language plpgsql as $$
declare
  v_round constant rounds := round_of(p_call);
  v_id constant uuid := coalesce(v_round.id, gen_random_uuid());
  v_refusal constant text := case
    when not p_seat.is_live then 'invalid_game_token'
    when p_seat.idle_ms >= p_lock_after_ms then 'login_locked'
    when is_rolled_back(p_call, p_call.transaction_id) then 'bet_rolled_back'
    else obstacle_to_bet(p_call.member_id, p_call.amount, p_call.at) end;
  v_taken record;
begin
  if v_refusal is not null then return v_refusal; end if;
  if v_round.settled_at is not null then return 'round_settled'; end if;
  v_taken := take_stake(movement_of(p_call, p_seat), p_seat.purse, v_id, p_call.transaction_id, p_call.amount);
  if v_taken.outcome <> 'posted' then return v_taken.outcome; end if;

  insert into rounds as r (id, provider, member_id, vendor_round_id, node_id, stake, bonus_stake, created_at)
  values (v_id, p_call.provider, p_call.member_id, p_call.vendor_round_id, p_seat.node_id,
    p_call.amount, v_taken.bonus, p_call.at)
  on conflict (id) do update set
    stake = r.stake + excluded.stake, bonus_stake = r.bonus_stake + excluded.bonus_stake, raised_at = p_call.at;
  perform note_bet(p_call.member_id, p_call.at);
  if p_seat.idle_ms > p_grain_ms then update logins set active_at = now() where id = p_seat.login_id; end if;
  return 'posted';
end $$;

-- Only the server knows the merchant's days, and says which one it expects. Where that has been
-- closed meanwhile, the answer is 'day_closed'.
create function obstacle_to_return(p_round rounds, p_at timestamptz, p_day tstzrange)
returns text language sql immutable as $$
  select case
    when p_round.settled_at is not null then 'round_settled'
    when coalesce(p_round.stake, 0) = 0 then 'round_not_found'
    when p_at >= upper(p_day) then 'day_closed' end
$$;

create function settle_round(
  p_call vendor_transactions, p_seat game_seat, p_day tstzrange, p_trial_types integer[], p_edge edge_terms
) returns text language plpgsql as $$
declare
  v_round constant rounds := round_of(p_call);
  v_at constant timestamptz := open_moment(p_call.at);
  v_refusal constant text := obstacle_to_return(v_round, v_at, p_day);
  -- Play on bonus money is no valid bet. A bonus costs the house what becomes cash.
  v_valid_bet constant bigint := v_round.stake - v_round.bonus_stake;
  v_paid stake_return;
  v_unlocked bigint;
  v_shares stake_shares;
begin
  if v_refusal is not null then return v_refusal; end if;
  v_paid := return_stake(
    movement_of(p_call, p_seat), p_seat.purse, v_round.id, null, v_round.stake, v_round.bonus_stake, p_call.amount);
  if v_paid.outcome <> 'posted' then return v_paid.outcome; end if;

  v_unlocked := wager(p_call.member_id, v_round.stake, p_seat.game_type, v_round.created_at, p_call.at);
  v_shares := share_edge(p_call.member_id, p_seat.ancestors, v_round.node_id, v_at, v_valid_bet, p_edge);
  perform count_play(p_call.member_id, v_at, lower(p_day), p_trial_types,
    v_valid_bet, p_call.amount - v_paid.bonus_return, v_paid.unlocked + v_unlocked, v_shares);
  update rounds set payout = p_call.amount, bonus_payout = v_paid.bonus_return, settled_at = v_at,
    unsalaried = v_shares.unsalaried, unrewarded = v_shares.unrewarded
  where id = v_round.id;

  -- A job takes it from here, and states `roundsSettled`.
  insert into uncounted_rounds values (p_call.member_id, v_round.id);
  return 'posted';
end $$;

-- A rollback that comes before its bet is only remembered, and that bet is then refused.
create function roll_back_bet(p_call vendor_transactions, p_seat game_seat, p_day tstzrange, p_trial_types integer[])
returns text language plpgsql as $$
declare
  v_round constant rounds := round_of(p_call);
  v_at constant timestamptz := open_moment(p_call.at);
  v_refusal constant text := obstacle_to_return(v_round, v_at, p_day);
  v_bet vendor_transactions;
  v_paid stake_return;
begin
  select * into v_bet from vendor_transactions
  where (provider, transaction_id) = (p_call.provider, p_call.bet_transaction_id);
  if not found then return 'posted'; end if;
  if (v_bet.kind, v_bet.member_id, v_bet.vendor_round_id) <> ('bet', p_call.member_id, p_call.vendor_round_id) then
    return 'not_of_this_round';
  end if;
  if is_rolled_back(p_call, p_call.bet_transaction_id) then return 'posted'; end if;
  if v_refusal is not null then return v_refusal; end if;

  v_paid := return_stake(movement_of(p_call, p_seat), p_seat.purse, v_round.id, v_bet.transaction_id,
    v_bet.amount, v_round.bonus_stake, v_bet.amount);
  if v_paid.outcome <> 'posted' then return v_paid.outcome; end if;
  if v_paid.unlocked > 0 then
    perform count_play(p_call.member_id, v_at, lower(p_day), p_trial_types, 0, 0, v_paid.unlocked);
  end if;
  update rounds set stake = stake - v_bet.amount, bonus_stake = bonus_stake - v_paid.bonus_stake
  where id = v_round.id;
  return 'posted';
end $$;
