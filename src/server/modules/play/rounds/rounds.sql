-- What the steps of a round share. Each step runs under the member's lock. As post_transfer does, it answers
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

-- A prize is a round of its own, whichever round the provider names with it.
create function round_name(p_call vendor_transactions) returns text language sql immutable
return case when p_call.stakeless = 'prize' then 'prize:' || p_call.transaction_id else p_call.vendor_round_id end;

create function round_of(p_call vendor_transactions) returns rounds language plpgsql stable as $$
declare
  v_round rounds;
begin
  select * into v_round from rounds
  where (provider, member_id, vendor_round_id) = (p_call.provider, p_call.member_id, round_name(p_call));
  return v_round;
end $$;

-- Whether a transaction other than p_call itself has rolled this member's bet or win back.
create function is_rolled_back(p_call vendor_transactions, p_transaction text) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from vendor_transactions
    where (provider, bet_transaction_id, member_id) = (p_call.provider, p_transaction, p_call.member_id)
      and kind = 'rollback' and transaction_id <> p_call.transaction_id);
end $$;

create function close_round(p_round rounds, p_seat game_seat, p_now timestamptz, p_terms round_terms)
returns text language plpgsql as $$
declare
  v_at constant timestamptz := open_moment(p_now);
  v_refusal constant text := obstacle_to_counting(v_at, p_terms);
begin
  if p_round.id is null then return 'round_not_found'; end if;
  if p_round.settled_at is not null then return 'posted'; end if;
  if v_refusal is not null then return v_refusal; end if;
  perform keep_round(p_round, p_round, true, 0, p_seat, p_now, v_at, p_terms);
  return 'posted';
end $$;
