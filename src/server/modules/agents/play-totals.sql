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

-- Adds play or a bonus to a member's five minutes and day. p_at comes from open_moment, and p_day is
-- the start of the merchant's day that holds it. A trial account counts for nothing.
create function count_play(
  p_member uuid, p_at timestamptz, p_day timestamptz, p_trial_types integer[],
  p_stake bigint, p_payout bigint, p_bonus bigint
) returns void language plpgsql as $$
begin
  perform from members where id = p_member and type <> all(p_trial_types);
  if not found then return; end if;

  insert into member_buckets as b (at, member_id, stake, won_stake, payout, bonus)
  values (date_bin('5 minutes', p_at, 'epoch'), p_member,
    p_stake, case when p_payout > p_stake then p_stake else 0 end, p_payout, p_bonus)
  on conflict (at, member_id) do update set
    stake = b.stake + excluded.stake, won_stake = b.won_stake + excluded.won_stake,
    payout = b.payout + excluded.payout, bonus = b.bonus + excluded.bonus;

  insert into member_days as d (at, member_id, stake, payout, bonus, last_bet_at)
  values (p_day, p_member, p_stake, p_payout, p_bonus, case when p_stake > 0 then p_at end)
  on conflict (at, member_id) do update set
    stake = d.stake + excluded.stake, payout = d.payout + excluded.payout,
    bonus = d.bonus + excluded.bonus, last_bet_at = greatest(d.last_bet_at, excluded.last_bet_at);
end $$;

