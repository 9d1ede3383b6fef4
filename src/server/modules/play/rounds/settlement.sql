-- What a round counts for: nothing while it is open, all of it when it closes, and from then on each
-- change, in the period in which that is made.

-- `day` is the merchant's day that the server expects to be open.
create type round_terms as (day tstzrange, trial_types integer[], edge edge_terms);

-- Only the server knows the merchant's days. Where the one that it named has been closed meanwhile,
-- it must ask again.
create function obstacle_to_counting(p_at timestamptz, p_terms round_terms) returns text language sql immutable
return case when p_at >= upper(p_terms.day) then 'day_closed' end;

-- Saves a round that a step has changed from p_was. p_unlocked is bonus money that the step made
-- cash, which is what a bonus costs the house. p_at comes from open_moment.
create function keep_round(
  p_was rounds, p_round rounds, p_closes boolean, p_unlocked bigint,
  p_seat game_seat, p_now timestamptz, p_at timestamptz, p_terms round_terms
) returns void language plpgsql as $$
declare
  -- Play on bonus money is no valid bet.
  v_valid_bet constant bigint := p_round.stake - p_round.bonus_stake;
  v_game_type text := p_seat.game_type;
  v_shares stake_shares;
begin
  if p_round.node_id <> p_seat.node_id then
    select game_type into v_game_type from games where node_id = p_round.node_id;
  end if;

  if p_was.settled_at is not null then
    perform unwager(p_round.member_id, p_was.stake, p_round.stake, v_game_type, p_round.created_at);
    p_round := resettle(p_was, p_round, p_unlocked, p_seat, p_at, p_terms);
  elsif p_closes then
    if p_round.bonus_stake > 0 then update bonus_stakes set is_open = false where round_id = p_round.id; end if;
    p_unlocked := p_unlocked + wager(p_round.member_id, p_round.stake, v_game_type, p_round.created_at, p_now);
    v_shares := share_edge(p_round.member_id, p_seat.ancestors, p_round.node_id, p_at, v_valid_bet, p_terms.edge);
    p_round.payout := coalesce(p_round.payout, 0);
    p_round.settled_at := p_at;
    p_round.unsalaried := v_shares.unsalaried;
    p_round.unrewarded := v_shares.unrewarded;
    perform count_play(p_round.member_id, p_at, lower(p_terms.day), p_terms.trial_types,
      v_valid_bet, p_round.payout - p_round.bonus_payout, p_unlocked, v_shares);
    -- A job takes it from here, and states `roundsSettled`.
    insert into uncounted_rounds values (p_round.member_id, p_round.id);
  elsif p_unlocked <> 0 then
    perform count_play(p_round.member_id, p_at, lower(p_terms.day), p_terms.trial_types, 0, 0, p_unlocked);
  end if;

  update rounds set stake = p_round.stake, bonus_stake = p_round.bonus_stake,
    payout = p_round.payout, bonus_payout = p_round.bonus_payout, settled_at = p_round.settled_at,
    unsalaried = p_round.unsalaried, unrewarded = p_round.unrewarded
  where id = p_round.id;
  perform count_toward_limits(p_was, p_round, p_now);
end $$;

-- Counts a closed round out as it was, and in as it is. It takes no more bets, so its stake can only
-- have fallen, and what is left keeps the terms that it settled on.
create function resettle(
  p_was rounds, p_round rounds, p_unlocked bigint, p_seat game_seat, p_at timestamptz, p_terms round_terms
) returns rounds language plpgsql as $$
declare
  v_before constant bigint := p_was.stake - p_was.bonus_stake;
  v_after constant bigint := p_round.stake - p_round.bonus_stake;
  v_gone constant stake_shares := share_edge(
    p_was.member_id, p_seat.ancestors, p_was.node_id, p_was.settled_at, v_before - v_after, p_terms.edge);
begin
  if v_after < v_before then
    p_round.unsalaried := div(p_was.unsalaried::numeric * v_after + v_before - 1, v_before);
    p_round.unrewarded := div(p_was.unrewarded::numeric * v_after + v_before - 1, v_before);
  end if;
  -- A round that is still in the queue will be counted as it is.
  insert into uncounted_rounds
  values (p_was.member_id, p_was.id, v_before - p_was.unrewarded, p_was.payout - p_was.bonus_payout > v_before)
  on conflict do nothing;

  perform count_play(p_was.member_id, p_at, lower(p_terms.day), p_terms.trial_types,
    v_before, p_was.payout - p_was.bonus_payout, 0,
    (v_gone.edge, p_was.unsalaried, p_was.unrewarded, v_gone.spare)::stake_shares, -1);
  perform count_play(p_was.member_id, p_at, lower(p_terms.day), p_terms.trial_types,
    v_after, p_round.payout - p_round.bonus_payout, p_unlocked,
    (0, p_round.unsalaried, p_round.unrewarded, 0)::stake_shares, 1);
  insert into resettlements
  select (r).id, p_at, (r).settled_at, sign, (r).stake, (r).bonus_stake, (r).payout, (r).bonus_payout, (r).unsalaried
  from (values (-1, p_was), (1, p_round)) figures (sign, r);
  return p_round;
end $$;
