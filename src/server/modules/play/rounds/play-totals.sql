-- The moment at which play counts: now, or the start of the open period if now's has been closed.
-- The lock lasts until commit, so closing waits for whoever got a moment before it.
create function open_moment(p_now timestamptz) returns timestamptz language plpgsql as $$
begin
  perform pg_advisory_xact_lock_shared(hashtext('settlement gate'));
  return greatest(p_now, (select until from settlement_marks where name = 'closed'));
end $$;

create function close_until(p_until timestamptz) returns void language plpgsql as $$
begin
  perform pg_advisory_xact_lock(hashtext('settlement gate'));
  update settlement_marks set until = p_until where name = 'closed' and until < p_until;
end $$;

-- How the game's edge on one stake is shared out. The columns of the same names say what each is.
create type stake_shares as (edge bigint, unsalaried bigint, unrewarded bigint, spare bigint);

create type edge_terms as (reward_ppm numeric, unknown_edge_ppm numeric, lottery_edge_ppm numeric, edge_per_salary numeric);

-- Shares the edge out so that all that a stake can earn, for anyone, fits within it. Salaries take
-- theirs first, then the dividend its part of the rest, then the member's rewards. Each is reckoned
-- at the highest rate that it could reach. p_terms comes from `edgeTerms`.
create function share_edge(
  p_member uuid, p_ancestors uuid[], p_node text, p_at timestamptz, p_stake bigint, p_terms edge_terms
) returns stake_shares language plpgsql stable as $$
declare
  v_reward_rate constant numeric := p_terms.reward_ppm / 1e6;
  v_edge numeric;
  v_salary_rate numeric;
  v_dividend_rate numeric;
  v_salaried bigint := p_stake;
  v_rewarded bigint := p_stake;
  v_left numeric;
begin
  select p_stake * (case
    when l.period_ms is not null then p_terms.lottery_edge_ppm
    else coalesce(1e6 - g.return_ppm, p_terms.unknown_edge_ppm) end / 1e6)
  into v_edge from games g left join lotteries l using (node_id) where g.node_id = p_node;

  select coalesce(sum(top_rate_ppm) filter (where kind <> 'dividend' and downline_id <> p_member), 0) / 1e6,
    coalesce(max(top_rate_ppm) filter (where kind = 'dividend'), 0) / 1e6
  into v_salary_rate, v_dividend_rate from contracts
  where upline_id is null and downline_id = coalesce(p_ancestors[1], p_member)
    and starts_at <= p_at and (ends_at is null or ends_at > p_at);

  if v_salary_rate > 0 then
    v_salaried := least(p_stake, div(v_edge, v_salary_rate * p_terms.edge_per_salary));
  end if;
  v_left := (v_edge - v_salaried * v_salary_rate) * (1 - v_dividend_rate);
  v_rewarded := least(p_stake, div(v_left, v_reward_rate));
  return (floor(v_edge)::bigint, p_stake - v_salaried, p_stake - v_rewarded,
    floor(v_left - v_rewarded * v_reward_rate)::bigint);
end $$;

-- Adds play or a bonus to a member's five minutes and day. p_at comes from open_moment, and p_day is
-- the start of the merchant's day that holds it. A trial account counts for nothing. p_correction is
-- -1 to count a resettled round out, and 1 to count it in again.
create function count_play(
  p_member uuid, p_at timestamptz, p_day timestamptz, p_trial_types integer[],
  p_stake bigint, p_payout bigint, p_bonus bigint, p_shares stake_shares default '(0,0,0,0)',
  p_correction integer default null
) returns void language plpgsql as $$
declare
  v_won constant integer := (p_payout > p_stake)::integer;
begin
  perform from members where id = p_member and type <> all(p_trial_types);
  if not found then return; end if;
  if p_correction < 0 then
    p_stake := -p_stake;
    p_payout := -p_payout;
    p_shares := (-p_shares.edge, -p_shares.unsalaried, -p_shares.unrewarded, -p_shares.spare);
  end if;

  insert into member_buckets as b
    (at, member_id, stake, won_stake, payout, bonus, unsalaried, won_unsalaried, edge)
  values (date_bin('5 minutes', p_at, 'epoch'), p_member, p_stake, v_won * p_stake, p_payout, p_bonus,
    p_shares.unsalaried, v_won * p_shares.unsalaried, p_shares.edge)
  on conflict (at, member_id) do update set
    stake = b.stake + excluded.stake, won_stake = b.won_stake + excluded.won_stake,
    payout = b.payout + excluded.payout, bonus = b.bonus + excluded.bonus,
    unsalaried = b.unsalaried + excluded.unsalaried,
    won_unsalaried = b.won_unsalaried + excluded.won_unsalaried, edge = b.edge + excluded.edge;

  insert into member_days as d (at, member_id, stake, payout, bonus, last_bet_at, unrewarded, edge, spare)
  values (p_day, p_member, p_stake, p_payout, p_bonus, case when p_stake > 0 and p_correction is null then p_at end,
    p_shares.unrewarded, p_shares.edge, p_shares.spare)
  on conflict (at, member_id) do update set
    stake = d.stake + excluded.stake, payout = d.payout + excluded.payout,
    bonus = d.bonus + excluded.bonus, last_bet_at = greatest(d.last_bet_at, excluded.last_bet_at),
    unrewarded = d.unrewarded + excluded.unrewarded, edge = d.edge + excluded.edge,
    spare = d.spare + excluded.spare;
end $$;
