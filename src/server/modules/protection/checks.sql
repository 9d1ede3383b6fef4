-- The rules of player protection. They are SQL so that a bet is checked within its one statement,
-- and the server asks the same functions. A check holds while the member's lock does.

-- The time-out or self-exclusion in force, if there is one.
create function exclusion_of(p_member uuid, p_now timestamptz) returns setof exclusions
language sql stable as $$
  select * from exclusions where member_id = p_member and ends_at > p_now order by ends_at desc limit 1
$$;

-- Incoming transfers, and every order that is pending, count as deposits.
create function deposited_since(p_member uuid, p_since timestamptz) returns bigint language sql stable as $$
  select coalesce(sum(amount), 0)::bigint from (
    select amount from member_entries
    where member_id = p_member and at >= p_since and amount > 0 and reason in ('deposit', 'transfer')
    union all
    select amount from deposits where member_id = p_member and status = 'pending'
  ) incoming
$$;

-- A member who is ahead has a loss below 0, but winnings that are bonus money make no room for
-- losing cash.
create function limit_used(p_limit limits, p_now timestamptz) returns bigint language plpgsql stable as $$
declare
  v_since constant timestamptz := period_start(p_limit.period, p_now);
begin
  if p_limit.kind = 'deposit' then return deposited_since(p_limit.member_id, v_since); end if;
  return (
    select case p_limit.kind when 'wager' then staked else greatest(0, bonus_net) - net end
    from play_under(p_limit, v_since));
end $$;

-- A wager total that began before the period holds all that is used and more, so room under it is enough.
create function would_exceed(l limits, p_amount bigint, p_now timestamptz) returns boolean language plpgsql stable as $$
begin
  if l.kind = 'wager' and l.counted_since <= period_start(l.period, p_now) and l.staked + p_amount <= l.amount then
    return false;
  end if;
  return limit_used(l, p_now) + p_amount > l.amount;
end $$;

-- What stops p_amount more under these kinds of limit, as an error code, or null.
create function obstacle_to(p_member uuid, p_kinds text[], p_amount bigint, p_now timestamptz)
returns text language plpgsql stable as $$
begin
  return coalesce(
    (select 'excluded' from exclusion_of(p_member, p_now)),
    case when is_under_review(p_member, p_now) then 'under_review' end,
    (select min(kind) || '_limit' from limits l
      where member_id = p_member and case when kind = any(p_kinds) then would_exceed(l, p_amount, p_now) end));
end $$;

-- The whole stake counts as if it were lost. No limit stops a bet that stakes nothing.
create function obstacle_to_bet(p_member uuid, p_stake bigint, p_now timestamptz)
returns text language plpgsql stable as $$
begin
  return coalesce(
    obstacle_to(p_member, case when p_stake > 0 then '{loss,wager}'::text[] end, p_stake, p_now),
    (select 'reality_check_due' from reality_checks where member_id = p_member and is_due));
end $$;

-- So long without a bet ends a sitting.
create function sitting_break() returns interval language sql immutable return interval '30 minutes';

-- Counts a bet into the sitting of a member who has a reality check.
create function note_bet(p_member uuid, p_now timestamptz) returns void language plpgsql as $$
begin
  update reality_checks set last_bet_at = p_now,
    started_at = case when last_bet_at > p_now - sitting_break() then started_at else p_now end,
    counted_from = case when last_bet_at > p_now - sitting_break() then counted_from else p_now end
  where member_id = p_member;
end $$;
