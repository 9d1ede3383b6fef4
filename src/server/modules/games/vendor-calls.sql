-- Whom and what a game token stands for. The purse is the account that the game plays from.
create type game_seat as (
  member_id uuid, ancestors uuid[], node_id text, game_name text, game_type text, purse text,
  login_id uuid, is_live boolean, idle_ms numeric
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

-- The three steps below run under the member's lock. As post_transfer does, each answers with an
-- outcome, and has written nothing unless that is 'posted'.

-- The rules of player protection are the server's. A bet that any of them bears on is 'protected'
-- until the caller has applied them, and says so with isAdmitted.
create function place_bet(p_call vendor_transactions, p_seat game_seat, p_terms jsonb)
returns text language plpgsql as $$
declare
  v_round constant rounds := round_of(p_call);
  v_id constant uuid := coalesce(v_round.id, gen_random_uuid());
  v_taken record;
begin
  if not p_seat.is_live then return 'invalid_game_token'; end if;
  if p_seat.idle_ms >= (p_terms -> 'lockAfterMs')::numeric then return 'login_locked'; end if;
  if is_rolled_back(p_call, p_call.transaction_id) then return 'bet_rolled_back'; end if;
  if not (p_terms -> 'isAdmitted')::boolean and (
    exists (select from exclusions where member_id = p_call.member_id and ends_at > p_call.at)
    or is_under_review(p_call.member_id, p_call.at)
    or exists (select from limits where member_id = p_call.member_id and kind <> 'deposit')
    or exists (select from reality_checks where member_id = p_call.member_id)
  ) then
    return 'protected';
  end if;
  if v_round.settled_at is not null then return 'round_settled'; end if;

  v_taken := take_stake(movement_of(p_call, p_seat), p_seat.purse, v_id, p_call.transaction_id, p_call.amount);
  if v_taken.outcome <> 'posted' then return v_taken.outcome; end if;

  insert into rounds as r (id, provider, member_id, vendor_round_id, node_id, stake, bonus_stake, created_at)
  values (v_id, p_call.provider, p_call.member_id, p_call.vendor_round_id, p_seat.node_id,
    p_call.amount, v_taken.bonus, p_call.at)
  on conflict (id) do update set
    stake = r.stake + excluded.stake, bonus_stake = r.bonus_stake + excluded.bonus_stake, raised_at = p_call.at;
  if p_seat.idle_ms > (p_terms -> 'activityGrainMs')::numeric then
    update logins set active_at = now() where id = p_seat.login_id;
  end if;
  return 'posted';
end $$;

-- Only the server knows the merchant's days, and says which one it expects. Where that has been
-- closed meanwhile, the answer is 'day_closed'.
create function settle_round(p_call vendor_transactions, p_seat game_seat, p_terms jsonb)
returns text language plpgsql as $$
declare
  v_round constant rounds := round_of(p_call);
  v_at timestamptz;
  v_paid stake_return;
  v_unlocked bigint;
  v_shares stake_shares;
begin
  if v_round.settled_at is not null then return 'round_settled'; end if;
  if coalesce(v_round.stake, 0) = 0 then return 'round_not_found'; end if;
  v_at := open_moment(p_call.at);
  if v_at >= (p_terms #>> '{day,end}')::timestamptz then return 'day_closed'; end if;

  v_paid := return_stake(
    movement_of(p_call, p_seat), p_seat.purse, v_round.id, null, v_round.stake, v_round.bonus_stake, p_call.amount);
  if v_paid.outcome <> 'posted' then return v_paid.outcome; end if;
  v_unlocked := wager(p_call.member_id, v_round.stake, p_seat.game_type, v_round.created_at, p_call.at);

  -- Play on bonus money is no valid bet. A bonus costs the house what becomes cash.
  v_shares := share_edge(p_call.member_id, p_seat.ancestors, v_round.node_id, v_at,
    v_round.stake - v_round.bonus_stake, p_terms -> 'edge');
  perform count_play(p_call.member_id, v_at, (p_terms #>> '{day,start}')::timestamptz,
    array(select jsonb_array_elements(p_terms -> 'trialTypes')::integer),
    v_round.stake - v_round.bonus_stake, p_call.amount - v_paid.bonus_return, v_paid.unlocked + v_unlocked, v_shares);
  update rounds set payout = p_call.amount, bonus_payout = v_paid.bonus_return, settled_at = v_at,
    unsalaried = v_shares.unsalaried, unrewarded = v_shares.unrewarded
  where id = v_round.id;
  return 'posted';
end $$;

-- A rollback that comes before its bet is only remembered, and that bet is then refused.
create function roll_back_bet(p_call vendor_transactions, p_seat game_seat, p_terms jsonb)
returns text language plpgsql as $$
declare
  v_round constant rounds := round_of(p_call);
  v_bet vendor_transactions;
  v_at timestamptz;
  v_paid stake_return;
begin
  select * into v_bet from vendor_transactions
  where (provider, transaction_id) = (p_call.provider, p_call.bet_transaction_id);
  if not found then return 'posted'; end if;
  if (v_bet.kind, v_bet.member_id, v_bet.vendor_round_id) <> ('bet', p_call.member_id, p_call.vendor_round_id) then
    return 'not_of_this_round';
  end if;
  if is_rolled_back(p_call, p_call.bet_transaction_id) then return 'posted'; end if;
  if v_round.settled_at is not null then return 'round_settled'; end if;
  if coalesce(v_round.stake, 0) = 0 then return 'round_not_found'; end if;
  v_at := open_moment(p_call.at);
  if v_at >= (p_terms #>> '{day,end}')::timestamptz then return 'day_closed'; end if;

  v_paid := return_stake(movement_of(p_call, p_seat), p_seat.purse, v_round.id, v_bet.transaction_id,
    v_bet.amount, v_round.bonus_stake, v_bet.amount);
  if v_paid.outcome <> 'posted' then return v_paid.outcome; end if;
  if v_paid.unlocked > 0 then
    perform count_play(p_call.member_id, v_at, (p_terms #>> '{day,start}')::timestamptz,
      array(select jsonb_array_elements(p_terms -> 'trialTypes')::integer), 0, 0, v_paid.unlocked);
  end if;
  update rounds set stake = stake - v_bet.amount, bonus_stake = bonus_stake - v_paid.bonus_stake
  where id = v_round.id;
  return 'posted';
end $$;

-- Applies a vendor's transaction once, in one trip to the database. A repeat changes nothing; the
-- same id with other contents is refused. p_row is the transaction as it is stored, less its member.
create function apply_vendor_call(p_row jsonb, p_token_hash text, p_is_single boolean, p_terms jsonb)
returns json language plpgsql as $$
declare
  v_call vendor_transactions := jsonb_populate_record(null::vendor_transactions, p_row);
  v_seat game_seat;
  v_seq bigint;
  v_outcome text;
begin
  select m.id, m.ancestors, g.node_id, g.name, g.game_type,
    case when p_is_single then 'cash' else 'vendor:' || g.vendor end,
    l.id, l.expires_at > now(), extract(epoch from now() - l.active_at) * 1000
  into v_seat
  from game_sessions s
  join games g on g.node_id = s.node_id
  join logins l on l.id = s.login_id
  join members m on m.id = s.member_id
  where s.token_hash = p_token_hash and g.provider = v_call.provider;
  if not found then return json_build_object('outcome', 'invalid_game_token'); end if;

  v_call.member_id := v_seat.member_id;
  select event_seq into v_seq from members where id = v_seat.member_id for no key update;

  insert into vendor_transactions values (v_call.*) on conflict do nothing;
  if found then
    v_outcome := case v_call.kind
      when 'bet' then place_bet(v_call, v_seat, p_terms)
      when 'win' then settle_round(v_call, v_seat, p_terms)
      else roll_back_bet(v_call, v_seat, p_terms) end;
    if v_outcome <> 'posted' then
      delete from vendor_transactions
      where (provider, transaction_id) = (v_call.provider, v_call.transaction_id);
      -- The transaction is new, so its key in the ledger must be.
      return json_build_object('memberId', v_seat.member_id,
        'outcome', case v_outcome when 'repeat' then 'transaction_conflict' else v_outcome end);
    end if;
  else
    perform from vendor_transactions
    where (provider, transaction_id) = (v_call.provider, v_call.transaction_id)
      and (kind, member_id, vendor_round_id, amount, bet_transaction_id) is not distinct from
        (v_call.kind, v_call.member_id, v_call.vendor_round_id, v_call.amount, v_call.bet_transaction_id);
    if not found then return json_build_object('outcome', 'transaction_conflict'); end if;
    v_outcome := 'repeat';
  end if;

  return json_build_object(
    'outcome', v_outcome,
    'wallet', wallet_of(v_seat.member_id, v_seat.purse),
    'logged', (select newest_event(id) from members where id = v_seat.member_id and event_seq > v_seq),
    'ancestors', v_seat.ancestors,
    'stake', case when v_call.kind = 'win' then (round_of(v_call)).stake end);
end $$;
