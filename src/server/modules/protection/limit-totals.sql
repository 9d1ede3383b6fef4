-- How much a member has played. Each loss or wager limit keeps a running total, so that checking a
-- bet costs the same however many came before it.

-- A period leaves out its first moment, so what was used frees up exactly a period later.
create function period_start(p_period text, p_now timestamptz) returns timestamptz language sql stable
return p_now - case p_period when 'day' then 1 when 'week' then 7 else 30 end * interval '24 hours' + interval '1 ms';

-- What a round adds to the play since a moment: nothing, unless it has had a bet since. A win or a
-- rollback goes with its round, so one that comes late for an older bet makes no room for a new one.
-- Nor does what an older round had won before its last bet. `net` is wins less stakes.
create function play_of(r rounds, p_since timestamptz)
returns table (staked bigint, net bigint, bonus_net bigint) language sql immutable as $$
  select r.stake,
    greatest(r.payout - case when r.created_at < p_since then r.early_payout else 0 end, 0) - r.stake,
    r.bonus_payout - r.bonus_stake
  where r.created_at >= p_since or r.raised_at >= p_since
$$;

create function play_since(p_member uuid, p_since timestamptz)
returns table (staked bigint, net bigint, bonus_net bigint) language sql stable as $$
  select coalesce(sum(staked), 0)::bigint, coalesce(sum(net), 0)::bigint, coalesce(sum(p.bonus_net), 0)::bigint
  from rounds r, play_of(r, p_since) p
  where member_id = p_member and (created_at >= p_since or raised_at >= p_since)
$$;

-- The same as play_since, from the limit's total. It reads only the rounds that lie between the two
-- moments. A new limit has counted since infinity, and so reads its whole period once.
create function play_under(l limits, p_since timestamptz)
returns table (staked bigint, net bigint, bonus_net bigint) language sql stable as $$
  select (l.staked + coalesce(sum(sign * p.staked), 0))::bigint, (l.net + coalesce(sum(sign * p.net), 0))::bigint,
    (l.bonus_net + coalesce(sum(sign * p.bonus_net), 0))::bigint
  from rounds r, (values (1, p_since), (-1, l.counted_since)) side (sign, since), play_of(r, since) p
  where r.member_id = l.member_id and (
    created_at between least(p_since, l.counted_since) and greatest(p_since, l.counted_since)
    or raised_at between least(p_since, l.counted_since) and greatest(p_since, l.counted_since))
$$;

-- Whoever changes a round's money calls this afterwards, under the member's lock. p_was is null for a
-- new round. A total is moved up to the start of its period once it is a minute behind.
create function count_toward_limits(p_was rounds, p_round rounds, p_now timestamptz)
returns void language plpgsql as $$
declare
  v_is_behind boolean;
begin
  select bool_or(counted_since not between period_start(period, p_now) - interval '1 minute' and p_now)
  into v_is_behind from limits where member_id = p_round.member_id and kind <> 'deposit';
  if v_is_behind is null then return; end if;

  update limits l set (staked, net, bonus_net) = (
    select l.staked + coalesce(sum(staked), 0), l.net + coalesce(sum(net), 0), l.bonus_net + coalesce(sum(bonus_net), 0)
    from (
      select * from play_of(p_round, l.counted_since)
      union all select -staked, -net, -bonus_net from play_of(p_was, l.counted_since)) change)
  where member_id = p_round.member_id and kind <> 'deposit';
  if not v_is_behind then return; end if;

  update limits l set counted_since = period_start(period, p_now),
    (staked, net, bonus_net) = (select * from play_under(l, period_start(period, p_now)))
  where member_id = p_round.member_id and kind <> 'deposit';
end $$;
