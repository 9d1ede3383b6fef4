-- A vendor's bet, win, rollback or close, each applied once and in one trip to the database. They run
-- outside any transaction, and so carry their own limit on waiting for a lock. post_transfer says why
-- scans are off.

create type vendor_call as (
  provider text, token_hash text, transaction_id text, round_id text, is_single boolean, at timestamptz,
  game_code text, stakeless text
);

-- Locks the member, and stores the transaction. `outcome` is null if it is new, and so is to be applied.
-- A repeat changes nothing; the same id with other contents is refused.
create function begin_vendor_call(
  p_call vendor_call, p_kind text, p_amount bigint, p_bet text, p_remainder_ppm integer,
  out call vendor_transactions, out seat game_seat, out outcome text
) language plpgsql as $$
declare
  v_game games;
begin
  select m.id, m.ancestors, g.node_id, g.name, g.game_type,
    case when p_call.is_single then 'cash' else 'vendor:' || g.vendor end,
    l.id, l.expires_at > now(), extract(epoch from now() - l.active_at) * 1000, m.event_seq
  into seat
  from game_sessions s
  join games g on g.node_id = s.node_id
  join logins l on l.id = s.login_id
  join members m on m.id = s.member_id
  where s.token_hash = p_call.token_hash and g.provider = p_call.provider
  for no key update of m;
  if not found then
    outcome := 'invalid_game_token';
    return;
  end if;

  -- A provider's own lobby can lead to another game, which has its own edge and wagering weight.
  if p_call.game_code is not null then
    select * into v_game from games where (code, provider) = (p_call.game_code, p_call.provider);
    if found then
      seat.node_id := v_game.node_id;
      seat.game_name := v_game.name;
      seat.game_type := v_game.game_type;
    elsif p_kind = 'bet' and p_call.stakeless is distinct from 'prize' then
      outcome := 'game_not_found';
      return;
    end if;
  end if;
  if p_call.round_id is null then
    p_call.round_id := coalesce((
      select vendor_round_id from vendor_transactions
      where (provider, transaction_id, member_id) = (p_call.provider, p_bet, seat.member_id)), p_bet);
  end if;

  call := (p_call.provider, p_call.transaction_id, seat.member_id, p_call.round_id, p_kind, p_amount, p_bet,
    p_call.at, p_call.stakeless, p_call.game_code, p_remainder_ppm);
  insert into vendor_transactions values (call.*) on conflict do nothing;
  if found then return; end if;

  select case when (kind, member_id, vendor_round_id, amount, bet_transaction_id, stakeless, game_code, remainder_ppm)
    is not distinct from
      (p_kind, seat.member_id, p_call.round_id, p_amount, p_bet, p_call.stakeless, p_call.game_code, p_remainder_ppm)
    then 'repeat' else 'transaction_conflict' end
  into outcome
  from vendor_transactions where (provider, transaction_id) = (p_call.provider, p_call.transaction_id);
end $$;

-- Forgets a new transaction that its step has refused, and gives the answer.
create function end_vendor_call(p_call vendor_transactions, p_seat game_seat, p_known text, p_step text)
returns json language plpgsql as $$
declare
  v_logged json;
begin
  if p_step <> 'posted' then
    delete from vendor_transactions where (provider, transaction_id) = (p_call.provider, p_call.transaction_id);
    -- The transaction is new, so its key in the ledger must be.
    return json_build_object('outcome', replace(p_step, 'repeat', 'transaction_conflict'));
  end if;
  if p_known <> 'repeat' then return json_build_object('outcome', p_known); end if;

  v_logged := newest_event(p_seat.member_id, p_seat.event_seq);
  return json_build_object(
    'wallet', coalesce(
      case when p_call.kind = 'bet' and p_seat.purse = 'cash' then v_logged #> '{event,data,wallet}' end,
      wallet_of(p_seat.member_id, p_seat.purse)::json),
    'logged', v_logged,
    'ancestors', p_seat.ancestors,
    'movesWinners', p_call.kind <> 'bet' and moves_winners(p_call));
end $$;

create function moves_winners(p_call vendor_transactions) returns boolean language plpgsql stable as $$
declare
  v_round constant rounds := round_of(p_call);
begin
  return p_call.kind = 'rollback' or coalesce(v_round.payout > v_round.stake, false);
end $$;

create function answer_bet(p_call vendor_call, p_amount bigint, p_lock_after_ms bigint, p_grain_ms bigint)
returns json language plpgsql as $$
declare
  v constant record := begin_vendor_call(p_call, 'bet', p_amount, null, null);
begin
  return end_vendor_call(v.call, v.seat, v.outcome, case
    when v.outcome is not null then null
    when p_call.stakeless is null then place_bet(v.call, v.seat, p_lock_after_ms, p_grain_ms)
    else place_stakeless_bet(v.call, v.seat, p_lock_after_ms) end);
end $$;

create function vendor_bet(p_call vendor_call, p_amount bigint, p_lock_after_ms bigint, p_grain_ms bigint)
returns json language plpgsql set lock_timeout = '3s' set enable_seqscan = off set jit = off as $$
begin
  return answer_bet(p_call, p_amount, p_lock_after_ms, p_grain_ms);
end $$;

-- The answer to each of many bets, in their order. It waits for no member: where another transaction
-- holds one, their bet is not looked at, and its answer is null. Any other lock soon makes it fail,
-- so that each bet can go alone, and only the one that needs that lock waits for it.
create function vendor_bets(p_bets json, p_is_single boolean, p_now timestamptz, p_lock_after_ms bigint, p_grain_ms bigint)
returns json language plpgsql
set lock_timeout = '100ms' set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare
  v_free constant uuid[] := array(
    select id from members where id = any(array(select "memberId" from json_to_recordset(p_bets) b ("memberId" uuid)))
    for no key update skip locked);
begin
  return (
    select json_agg(case when "memberId" = any(v_free) then answer_bet(
      (provider, "tokenHash", "transactionId", "roundId", p_is_single, p_now, "gameCode", stakeless)::vendor_call,
      amount, p_lock_after_ms, p_grain_ms) end)
    from json_to_recordset(p_bets) b ("memberId" uuid, provider text, "tokenHash" text, "transactionId" text,
      "roundId" text, "gameCode" text, stakeless text, amount bigint));
end $$;

create function vendor_win(
  p_call vendor_call, p_amount bigint, p_remainder_ppm integer, p_bet text, p_closes boolean, p_resettles boolean,
  p_terms round_terms
) returns json language plpgsql set lock_timeout = '3s' set enable_seqscan = off set jit = off as $$
declare
  v constant record := begin_vendor_call(p_call, 'win', p_amount, p_bet, p_remainder_ppm);
begin
  return end_vendor_call(v.call, v.seat, v.outcome,
    case when v.outcome is null then pay_win(v.call, v.seat, p_closes, p_resettles, p_terms) end);
end $$;

create function vendor_rollback(p_call vendor_call, p_undone text, p_resettles boolean, p_terms round_terms)
returns json language plpgsql set lock_timeout = '3s' set enable_seqscan = off set jit = off as $$
declare
  v constant record := begin_vendor_call(p_call, 'rollback', null, p_undone, null);
begin
  return end_vendor_call(v.call, v.seat, v.outcome,
    case when v.outcome is null then roll_back(v.call, v.seat, p_resettles, p_terms) end);
end $$;

create function vendor_close(p_call vendor_call, p_terms round_terms)
returns json language plpgsql set lock_timeout = '3s' set enable_seqscan = off set jit = off as $$
declare
  v constant record := begin_vendor_call(p_call, 'close', null, null, null);
begin
  return end_vendor_call(v.call, v.seat, v.outcome,
    case when v.outcome is null then close_round(round_of(v.call), v.seat, p_call.at, p_terms) end);
end $$;
