-- Stakes, and what comes back of them. Every function here runs under the member's lock.

-- Takes a stake from the purse: cash first. `bonus` is the part that bonus money paid. It has written
-- nothing unless its outcome is 'posted'.
create function take_stake(
  p_move movement, p_purse text, p_round uuid, p_bet text, p_amount bigint, p_is_after_win boolean,
  out outcome text, out bonus bigint
) language plpgsql as $$
begin
  bonus := 0;
  outcome := post_transfer(p_move.key, p_move.reason, p_move.remark, p_move.at, p_amount,
    p_move.member_id, p_purse, null, 'games',
    jsonb_build_object(p_move.member_id, wallet_changed(p_move.reason, -p_amount)));
  if outcome <> 'insufficient_funds' then return; end if;
  if purse_balance(p_move.member_id, p_purse) < p_amount then return; end if;

  perform gather_cash(p_move, p_purse, p_amount);
  bonus := greatest(0, p_amount - balance_of(p_move.member_id, p_purse));
  insert into bonus_stakes (round_id, bet, later_bet, bonus_id, amount)
  select p_round, p_bet, case when p_is_after_win then p_amount end, *
  from bonus_parts(p_move.member_id, p_purse, bonus);

  perform post_part(p_move, p_amount - bonus, p_purse, 'games');
  perform post_part(p_move, amount, bonus_account(bonus_id, p_purse), 'games')
  from bonus_stakes where (round_id, bet) = (p_round, p_bet);
  perform announce_move(p_move, -p_amount);
  outcome := 'posted';
end $$;

-- The functions below tell nobody. They answer with the part of their movement that was bonus money,
-- and with what of that was cash all the same, because its bonus has been wagered meanwhile.
create type bonus_moved as (amount bigint, unlocked bigint);

-- Pays from the games to a bonus, and returns what went on to cash. A bonus that had been played away
-- lives again.
create function pay_to_bonus(p_move movement, p_purse text, p_bonus uuid, p_amount bigint)
returns bigint language plpgsql as $$
declare
  v_outcome text;
begin
  update bonuses set outcome = null where id = p_bonus and outcome = 'spent';
  select outcome into v_outcome from bonuses where id = p_bonus;
  perform post_part(p_move, p_amount, 'games', bonus_account(p_bonus, p_purse));
  if v_outcome is not null then perform empty_bonus(p_bonus, p_move.key, p_move.at); end if;
  return case when v_outcome = 'met' then p_amount else 0 end;
end $$;

-- The reverse, which returns what must come out of cash instead. Nobody owes bonus money: the house
-- makes up what the bonus no longer holds.
create function take_from_bonus(p_move movement, p_purse text, p_bonus uuid, p_amount bigint)
returns bigint language plpgsql as $$
declare
  v_outcome constant text := (select outcome from bonuses where id = p_bonus);
  v_short constant bigint := greatest(0, p_amount - bonus_balance(p_move.member_id, p_bonus));
begin
  if v_outcome = 'met' then return p_amount; end if;
  perform post_part(with_reason(p_move, 'bonusReturn'), v_short, 'rewards', bonus_account(p_bonus, p_purse));
  update bonuses set returned = returned - v_short where id = p_bonus;
  perform drain_purses(p_move, p_bonus, p_purse, p_amount, 'games');
  if v_outcome is not null then perform empty_bonus(p_bonus, p_move.key, p_move.at); end if;
  return 0;
end $$;

-- Gives a bet back to where it came from.
create function refund_stake(p_move movement, p_purse text, p_round uuid, p_bet text, p_amount bigint)
returns bonus_moved language plpgsql as $$
declare
  v_moved bonus_moved := (0, 0);
  v_part bonus_stakes;
begin
  for v_part in delete from bonus_stakes where (round_id, bet) = (p_round, p_bet) returning * loop
    v_moved.amount := v_moved.amount + v_part.amount;
    v_moved.unlocked := v_moved.unlocked + pay_to_bonus(p_move, p_purse, v_part.bonus_id, v_part.amount);
  end loop;
  perform post_part(p_move, p_amount - v_moved.amount, 'games', p_purse);
  return v_moved;
end $$;

-- What each bonus gets of a win on a round's stake. It is split as that stake was, and cash is rounded
-- down. A bet that came after a win sets the least bonus share, or cash that has been won back already
-- would thin it out.
create function split_win(p_round uuid, p_stake bigint, p_win bigint)
returns table (bonus_id uuid, amount bigint) language sql stable as $$
  with share as (
    select * from (
      select sum(amount) as part, p_stake as whole from bonus_stakes where round_id = p_round
      union all
      select sum(amount), later_bet from bonus_stakes
      where round_id = p_round and later_bet is not null group by bet, later_bet
    ) shares
    order by part / whole desc limit 1
  ), running as (
    select b.id, b.position, div(
      p_win * part * sum(sum(s.amount)) over (order by b.position) - 1,
      whole * sum(sum(s.amount)) over ()) + 1 as total
    from share, bonus_stakes s join bonuses b on b.id = s.bonus_id
    where s.round_id = p_round and p_win > 0
    group by b.id, part, whole
  )
  select id, (total - lag(total, 1, 0::numeric) over (order by position))::bigint from running
$$;

-- Makes a win that stood at p_before stand at p_after, split as the stake of p_staked is now, and moves
-- the differences. So it pays a win, takes one back, or splits one anew.
create function set_win(
  p_move movement, p_purse text, p_round uuid, p_staked rounds, p_win text, p_before bigint, p_after bigint
) returns bonus_moved language plpgsql as $$
declare
  v_pay constant movement := with_reason(p_move, 'win');
  v_take constant movement := with_reason(p_move, 'winReturn');
  v_moved bonus_moved := (0, 0);
  v_cash bigint := p_after - p_before;
  v_part record;
  v_unlocked bigint;
begin
  for v_part in
    with earlier as (delete from bonus_wins where (round_id, win) = (p_round, p_win) returning *)
    select bonus_id, coalesce(s.amount, 0) as amount, coalesce(s.amount, 0) - coalesce(e.amount, 0) as change
    from split_win(p_staked.id, p_staked.stake, p_after) s full join earlier e using (bonus_id)
  loop
    if v_part.amount > 0 then
      insert into bonus_wins values (p_round, p_win, v_part.bonus_id, v_part.amount, p_after);
    end if;
    v_unlocked := case
      when v_part.change > 0 then pay_to_bonus(v_pay, p_purse, v_part.bonus_id, v_part.change)
      when v_part.change < 0 then -take_from_bonus(v_take, p_purse, v_part.bonus_id, -v_part.change)
      else 0 end;
    v_moved := (v_moved.amount + v_part.change, v_moved.unlocked + v_unlocked);
    v_cash := v_cash - v_part.change + least(v_unlocked, 0);
  end loop;

  if v_cash >= 0 then perform post_part(v_pay, v_cash, 'games', p_purse);
  else perform take_back(v_take, p_purse, -v_cash, 'games', p_round); end if;
  return v_moved;
end $$;
