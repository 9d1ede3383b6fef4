-- The steps that bet. rounds.sql says what all steps have in common.

create function obstacle_to_seat(p_seat game_seat, p_lock_after_ms bigint) returns text language sql immutable
return case when not p_seat.is_live then 'token_expired' when p_seat.idle_ms >= p_lock_after_ms then 'login_locked' end;

create function place_bet(p_call vendor_transactions, p_seat game_seat, p_lock_after_ms bigint, p_grain_ms bigint)
returns text language plpgsql as $$
declare
  v_round constant rounds := round_of(p_call);
  v_id constant uuid := coalesce(v_round.id, gen_random_uuid());
  v_refusal constant text := coalesce(
    obstacle_to_seat(p_seat, p_lock_after_ms),
    case when is_rolled_back(p_call, p_call.transaction_id) then 'bet_rolled_back' end,
    obstacle_to_bet(p_call.member_id, p_call.amount, p_call.at));
  v_taken record;
  v_saved rounds;
begin
  if v_refusal is not null then return v_refusal; end if;
  if v_round.settled_at is not null then return 'round_settled'; end if;
  v_taken := take_stake(
    movement_of(p_call, p_seat), p_seat.purse, v_id, p_call.transaction_id, p_call.amount, v_round.payout is not null);
  if v_taken.outcome <> 'posted' then return v_taken.outcome; end if;

  insert into rounds as r (id, provider, member_id, vendor_round_id, node_id, stake, bonus_stake, created_at)
  values (v_id, p_call.provider, p_call.member_id, p_call.vendor_round_id, p_seat.node_id,
    p_call.amount, v_taken.bonus, p_call.at)
  on conflict (id) do update set
    stake = r.stake + excluded.stake, bonus_stake = r.bonus_stake + excluded.bonus_stake,
    raised_at = p_call.at, early_payout = coalesce(r.payout, 0)
  returning * into v_saved;
  perform count_toward_limits(v_round, v_saved, p_call.at);
  perform note_bet(p_call.member_id, p_call.at);
  if p_seat.idle_ms > p_grain_ms then update logins set active_at = now() where id = p_seat.login_id; end if;
  return 'posted';
end $$;

create function open_stakeless_round(p_call vendor_transactions, p_seat game_seat) returns rounds
language sql as $$
  insert into rounds as r (provider, member_id, vendor_round_id, node_id, stake, stakeless, created_at)
  values (p_call.provider, p_call.member_id, round_name(p_call), p_seat.node_id, 0, p_call.stakeless, p_call.at)
  on conflict (provider, member_id, vendor_round_id) do update set stakeless = coalesce(r.stakeless, excluded.stakeless)
  returning *
$$;

-- It risks nothing, so no limit bears on it. It is still play: only a round that is under way goes
-- on after logout, or in an exclusion. The bet of a prize is a formality, and is only recorded.
create function place_stakeless_bet(p_call vendor_transactions, p_seat game_seat, p_lock_after_ms bigint)
returns text language plpgsql as $$
declare
  v_round constant rounds := round_of(p_call);
  v_refusal text;
begin
  if is_rolled_back(p_call, p_call.transaction_id) then return 'bet_rolled_back'; end if;
  if p_call.stakeless = 'prize' then return 'posted'; end if;
  if v_round.id is null or v_round.settled_at is not null then
    v_refusal := coalesce(obstacle_to_seat(p_seat, p_lock_after_ms), obstacle_to_bet(p_call.member_id, 0, p_call.at));
    if v_refusal is not null then return v_refusal; end if;
  end if;

  perform open_stakeless_round(p_call, p_seat);
  perform note_bet(p_call.member_id, p_call.at);
  update logins set active_at = now() where id = p_seat.login_id and obstacle_to_seat(p_seat, p_lock_after_ms) is null;
  return 'posted';
end $$;
